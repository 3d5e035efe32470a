package dev.nonet.circuits;

/** How many of some facts hold, counted as far as four. */
record SmallCount(Word atLeastOne, Word atLeastTwo, Word atLeastThree, Word atLeastFour) {
  static final SmallCount ZERO = new SmallCount(Word.NONE, Word.NONE, Word.NONE, Word.NONE);

  static SmallCount of(Word... facts) {
    SmallCount count = ZERO;
    for (Word fact : facts) {
      count = count.plus(fact);
    }
    return count;
  }

  SmallCount plus(Word fact) {
    return new SmallCount(
        atLeastOne.or(fact),
        atLeastTwo.or(atLeastOne.and(fact)),
        atLeastThree.or(atLeastTwo.and(fact)),
        atLeastFour.or(atLeastThree.and(fact)));
  }
}

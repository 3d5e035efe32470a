package dev.nonet.circuits;

/** How many of some facts hold, counted as far as three. */
record Tally(Word atLeastOne, Word atLeastTwo, Word atLeastThree) {
  static final Tally ZERO = new Tally(Word.NONE, Word.NONE, Word.NONE);

  static Tally of(Word... facts) {
    Tally tally = ZERO;
    for (Word fact : facts) {
      tally = tally.plus(fact);
    }
    return tally;
  }

  Tally plus(Word fact) {
    return new Tally(
        atLeastOne.or(fact),
        atLeastTwo.or(atLeastOne.and(fact)),
        atLeastThree.or(atLeastTwo.and(fact)));
  }
}

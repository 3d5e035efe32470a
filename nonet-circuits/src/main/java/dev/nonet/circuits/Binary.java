package dev.nonet.circuits;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A whole number in each lane, as one word for each of its bits, the lowest first. */
record Binary(List<Word> bits) {
  static final Binary ZERO = new Binary(List.of());

  static Binary of(int width, IntFunction<Word> bit) {
    return new Binary(IntStream.range(0, width).mapToObj(bit).toList());
  }

  /** Returns {@code i + 1} where only {@code facts[i]} holds, and 0 where none does. */
  static Binary encode(Word[] facts) {
    return of(
        Integer.SIZE - Integer.numberOfLeadingZeros(facts.length),
        bit ->
            Word.any(
                IntStream.range(0, facts.length)
                    .filter(i -> ((i + 1) >> bit & 1) != 0)
                    .mapToObj(i -> facts[i])
                    .toArray(Word[]::new)));
  }

  /** Returns how many of three facts hold. */
  static Binary count(Word a, Word b, Word c) {
    Word odd = a.xor(b);
    return new Binary(List.of(odd.xor(c), a.and(b).or(odd.and(c))));
  }

  Word bit(int index) {
    return index < bits.size() ? bits.get(index) : Word.NONE;
  }

  /** Returns, for each number that fits, the lanes that hold it. */
  Word[] decode() {
    Word[] matches = {Word.ALL};
    for (Word bit : bits) {
      Word[] longer = new Word[2 * matches.length];
      for (int number = 0; number < matches.length; number++) {
        longer[number] = matches[number].andNot(bit);
        longer[number + matches.length] = matches[number].and(bit);
      }
      matches = longer;
    }
    return matches;
  }

  Binary plus(Binary other) {
    List<Word> sum = new ArrayList<>();
    Word carry = Word.NONE;
    for (int i = 0; i < widest(other); i++) {
      Binary column = count(bit(i), other.bit(i), carry);
      sum.add(column.bit(0));
      carry = column.bit(1);
    }
    sum.add(carry);
    return new Binary(sum);
  }

  Word equalTo(Binary other) {
    Word differs = Word.NONE;
    for (int i = 0; i < widest(other); i++) {
      differs = differs.or(bit(i).xor(other.bit(i)));
    }
    return differs.not();
  }

  /** The highest bit in which the two differ decides. */
  Word greaterThan(Binary other) {
    Word greater = Word.NONE;
    for (int i = 0; i < widest(other); i++) {
      greater = bit(i).xor(other.bit(i)).select(bit(i), greater);
    }
    return greater;
  }

  /** Returns this number, but {@code replacement} in some lanes. */
  Binary replacedIn(Word lanes, Binary replacement) {
    return of(widest(replacement), i -> lanes.select(replacement.bit(i), bit(i)));
  }

  private int widest(Binary other) {
    return Math.max(bits.size(), other.bits.size());
  }
}

package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.PairPredicate;
import dev.nonet.puzzle.dimensions.ValueRange;

/**
 * Which two values go together.
 *
 * @param seconds by the digit of a first value, the mask of the second values that go with it
 * @param firsts by the digit of a second value, the mask of the first values that go with it
 */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record Relation(ValueRange values, long[] seconds, long[] firsts) {

  /** Tabulates a definition for a range of values. */
  public static Relation of(ValueRange values, PairPredicate test) {
    long[] seconds = new long[values.count()];
    long[] firsts = new long[values.count()];
    for (int first = 0; first < values.count(); first++) {
      for (int second = 0; second < values.count(); second++) {
        if (test.allows(values.value(first), values.value(second))) {
          seconds[first] |= 1L << second;
          firsts[second] |= 1L << first;
        }
      }
    }
    return new Relation(values, seconds, firsts);
  }

  /** Returns whether the values go together. */
  public boolean allows(int first, int second) {
    return (seconds[values.digit(first)] & values.mask(second)) != 0;
  }
}

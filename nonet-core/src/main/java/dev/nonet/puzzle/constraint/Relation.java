package dev.nonet.puzzle.constraint;

/**
 * Which two values go together.
 *
 * @param seconds at {@code value - 1}, the mask of the second values that go with this first one
 * @param firsts at {@code value - 1}, the mask of the first values that go with this second one
 */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record Relation(long[] seconds, long[] firsts) {
  /** The definition of a relation. */
  @FunctionalInterface
  public interface Test {
    /** Returns whether the values go together. */
    boolean allows(int first, int second);
  }

  /** Tabulates a definition for the values from 1 to the size. */
  public static Relation of(int size, Test test) {
    long[] seconds = new long[size];
    long[] firsts = new long[size];
    for (int first = 0; first < size; first++) {
      for (int second = 0; second < size; second++) {
        if (test.allows(first + 1, second + 1)) {
          seconds[first] |= 1L << second;
          firsts[second] |= 1L << first;
        }
      }
    }
    return new Relation(seconds, firsts);
  }

  /** Returns whether the values go together. */
  public boolean allows(int first, int second) {
    return ((seconds[first - 1] >>> (second - 1)) & 1) != 0;
  }
}

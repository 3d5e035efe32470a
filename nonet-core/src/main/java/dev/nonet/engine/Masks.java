package dev.nonet.engine;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Puzzle;

/**
 * Sets of values as the bits of a long.
 *
 * <pre>
 * bit    63 ... 3 2 1 0
 * value  64 ... 4 3 2 1
 * </pre>
 */
public final class Masks {
  private Masks() {}

  /** Returns the set of one value. */
  public static long of(int value) {
    return 1L << (value - 1);
  }

  /** Returns the set of the values from 1 to the size. */
  public static long all(int size) {
    return -1L >>> (Long.SIZE - size);
  }

  /** Returns the lowest value of a set that is not empty. */
  public static int lowest(long mask) {
    return Long.numberOfTrailingZeros(mask) + 1;
  }

  /** Returns the highest value of a set, or 0 if it is empty. */
  public static int highest(long mask) {
    return Long.SIZE - Long.numberOfLeadingZeros(mask);
  }

  /** Returns the set of the values from 1 to a bound, which may be any number. */
  public static long upTo(int bound) {
    return bound <= 0 ? 0 : all(Math.min(bound, Long.SIZE));
  }

  /** Returns whether a set has exactly one value. */
  public static boolean isSingle(long mask) {
    return Long.bitCount(mask) == 1;
  }

  /** Returns what each cell's own clues allow in it, whatever its peers hold. It may be nothing. */
  public static long[] allowedBy(Puzzle puzzle) {
    long[] masks = new long[puzzle.layout().cellCount()];
    long all = all(puzzle.layout().size());
    Candidates candidates = puzzle.candidates().orElse(null);
    for (int cell = 0; cell < masks.length; cell++) {
      int given = puzzle.givens().value(cell);
      masks[cell] = given == 0 ? all : of(given);
      if (candidates != null) {
        masks[cell] &= union(candidates.values(cell));
      }
    }
    return masks;
  }

  /** Returns the lowest value of each cell: the solution, if each has only one. */
  public static int[] values(long[] masks) {
    int[] values = new int[masks.length];
    for (int cell = 0; cell < masks.length; cell++) {
      values[cell] = lowest(masks[cell]);
    }
    return values;
  }

  private static long union(int[] values) {
    long mask = 0;
    for (int value : values) {
      mask |= of(value);
    }
    return mask;
  }
}

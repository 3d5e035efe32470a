package dev.nonet.model;

/**
 * Masks: sets of the numbers from 0 to 63, such as digits or the slots of a house, in a {@code
 * long}.
 *
 * <pre>
 * bit     63 ... 3 2 1 0
 * member  63 ... 3 2 1 0
 * </pre>
 */
public final class Bits {
  private Bits() {}

  /** Returns the set of one member. */
  public static long of(int member) {
    return 1L << member;
  }

  /** Returns the set of the members below a bound, which may be any number. */
  public static long below(int bound) {
    return bound <= 0 ? 0 : -1L >>> (Long.SIZE - Math.min(bound, Long.SIZE));
  }

  /** Returns whether the set holds the member. */
  public static boolean has(long set, int member) {
    return (set & of(member)) != 0;
  }

  /** Returns the number of members. */
  public static int count(long set) {
    return Long.bitCount(set);
  }

  /** Returns whether the set has exactly one member. */
  public static boolean isSingle(long set) {
    return Long.bitCount(set) == 1;
  }

  /** Returns the smallest member, or 64 if there is none. */
  public static int first(long set) {
    return Long.numberOfTrailingZeros(set);
  }

  /** Returns the largest member, or -1 if there is none. */
  public static int last(long set) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(set);
  }

  /** Returns the members in ascending order. Hot loops peel them off with {@link #first}. */
  public static int[] each(long set) {
    int[] members = new int[count(set)];
    int next = 0;
    for (long rest = set; rest != 0; rest &= rest - 1) {
      members[next++] = first(rest);
    }
    return members;
  }
}

package dev.nonet.logic.board;

/** Sets of up to 64 digits, or of slots in a house, held in a {@code long}. */
public final class Bits {
  private Bits() {}

  /** Returns the set of one member. */
  public static long of(int member) {
    return 1L << member;
  }

  /** Returns the set of 0 to {@code count - 1}. */
  public static long below(int count) {
    return count == Long.SIZE ? -1L : of(count) - 1;
  }

  /** Returns whether the set holds the member. */
  public static boolean has(long set, int member) {
    return (set & of(member)) != 0;
  }

  /** Returns the number of members. */
  public static int count(long set) {
    return Long.bitCount(set);
  }

  /** Returns the smallest member. */
  public static int first(long set) {
    return Long.numberOfTrailingZeros(set);
  }

  /** Returns the largest member. */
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

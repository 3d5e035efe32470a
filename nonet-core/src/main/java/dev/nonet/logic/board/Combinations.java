package dev.nonet.logic.board;

import dev.nonet.model.Bits;

/**
 * The search behind every counting argument: choose so many sets whose union is small. The sets are
 * cells' candidates for a naked subset, digits' places for a hidden one, lines' places for a fish.
 */
public final class Combinations {
  private Combinations() {}

  /** Receives a choice. */
  @FunctionalInterface
  public interface Visitor {
    /** Takes the indexes of the chosen sets, and their union. */
    void visit(long chosen, long union);
  }

  /** Visits each choice of {@code count} sets that have at most {@code count} members in all. */
  public static void locked(long[] sets, int count, Visitor visitor) {
    within(sets, -1L, count, count, visitor);
  }

  /**
   * Visits each choice of {@code count} sets that have at most {@code most} members in all, in
   * ascending order of the mask of their indexes. A set of one member is a single, and is left out.
   *
   * @param among the indexes that may be chosen
   */
  public static void within(long[] sets, long among, int count, int most, Visitor visitor) {
    long eligible = 0;
    for (int index = 0; index < sets.length; index++) {
      int members = Bits.count(sets[index]);
      eligible |= members >= 2 && members <= most ? Bits.of(index) : 0;
    }
    if (Bits.count(eligible & among) >= count) {
      extend(sets, eligible & among, count, most, 0, 0, visitor);
    }
  }

  /** Returns the indexes of the sets that have any of these members. */
  public static long meeting(long[] sets, long members) {
    long indexes = 0;
    for (int index = 0; index < sets.length; index++) {
      indexes |= (sets[index] & members) != 0 ? Bits.of(index) : 0;
    }
    return indexes;
  }

  private static void extend(
      long[] sets, long among, int count, int most, long chosen, long union, Visitor visitor) {
    for (long rest = among; rest != 0; rest &= rest - 1) {
      int index = Bits.first(rest);
      long wider = union | sets[index];
      long earlier = among & ~rest;
      if (Bits.count(wider) > most) {
        continue;
      }
      if (count == 1) {
        visitor.visit(chosen | Bits.of(index), wider);
      } else if (Bits.count(earlier) >= count - 1) {
        extend(sets, earlier, count - 1, most, chosen | Bits.of(index), wider, visitor);
      }
    }
  }
}

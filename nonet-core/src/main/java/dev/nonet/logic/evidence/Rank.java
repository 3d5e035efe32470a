package dev.nonet.logic.evidence;

/**
 * How hard a deduction is, packed so that the easier of two is the smaller {@code long}.
 *
 * <pre>
 *   bit  47 ...... 40   39 ........ 8   7 ....... 0
 *        rating         complexity      tie-break
 * </pre>
 */
public final class Rank {
  /** Harder than any deduction. */
  public static final long WORST = Long.MAX_VALUE;

  private Rank() {}

  /** Returns the rank with this rating in tenths, complexity and tie-break. */
  public static long of(int rating, int complexity, int tie) {
    return (long) rating << 40 | (long) complexity << 8 | tie;
  }

  /** Returns the rank of a chain of so many claims, whose length adds to its base rating. */
  public static long ofChain(int base, int complexity, int tie) {
    int bonus = 0;
    while (complexity > longestWithBonus(bonus)) {
      bonus++;
    }
    return of(base + bonus, complexity, tie);
  }

  /**
   * Returns the most claims that a chain can have and get only this bonus, in tenths. The scale's
   * bounds are 6, 8, 10, 14, 18, 26, 34, 50...: less 2, each is twice the one before the last.
   */
  private static long longestWithBonus(int bonus) {
    return 2 + ((bonus % 2 == 0 ? 4L : 6L) << (bonus / 2));
  }

  /** Returns the greatest complexity at which a chain of this base rating can match a rank. */
  public static int longestChainWithin(long rank, int base) {
    if (rank == WORST) {
      return Integer.MAX_VALUE;
    }
    int spare = rating(rank) - base;
    if (spare < 0) {
      return 0;
    }
    long withLowerRating = spare == 0 ? 0 : longestWithBonus(spare - 1);
    long withSameRating = Math.min(longestWithBonus(spare), complexity(rank));
    return (int) Math.min(Integer.MAX_VALUE, Math.max(withLowerRating, withSameRating));
  }

  /** Returns the rating in tenths. */
  public static int rating(long rank) {
    return (int) (rank >>> 40);
  }

  /** Returns the complexity. */
  public static int complexity(long rank) {
    return (int) (rank >>> 8);
  }
}

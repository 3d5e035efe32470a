package dev.nonet.logic.board;

import dev.nonet.model.Bits;
import java.util.Arrays;

/** Gives different digits to cells, each from its own candidates: Kuhn's bipartite matching. */
public final class Matching {
  private static final int FREE = -1;

  private final long[] candidates;
  private final int[] digitOfCell;
  private long visited;

  private Matching(long[] candidates) {
    this.candidates = candidates;
    digitOfCell = new int[candidates.length];
    Arrays.fill(digitOfCell, FREE);
  }

  /** Returns whether at most 64 cells can take different digits of a set. */
  public static boolean canFill(long[] candidates, long digits) {
    return Bits.count(least(candidates, digits)) == candidates.length;
  }

  /** Returns the digits of a set that fill as many cells as can be, with the least sum. */
  public static long least(long[] candidates, long digits) {
    Matching matching = new Matching(candidates);
    long placed = 0;
    for (long rest = digits;
        rest != 0 && Bits.count(placed) < candidates.length;
        rest &= rest - 1) {
      placed |= matching.add(Bits.first(rest));
    }
    return placed;
  }

  /** Likewise with the greatest sum. */
  public static long greatest(long[] candidates, long digits) {
    Matching matching = new Matching(candidates);
    long placed = 0;
    for (long rest = digits;
        rest != 0 && Bits.count(placed) < candidates.length;
        rest &= ~Long.highestOneBit(rest)) {
      placed |= matching.add(Bits.last(rest));
    }
    return placed;
  }

  /** Returns the digit as a mask, or 0 if it does not fit beside those added before. */
  private long add(int digit) {
    visited = 0;
    return place(digit) ? Bits.of(digit) : 0;
  }

  private boolean place(int digit) {
    for (int cell = 0; cell < candidates.length; cell++) {
      if (Bits.has(candidates[cell], digit) && !Bits.has(visited, cell)) {
        visited |= Bits.of(cell);
        if (digitOfCell[cell] == FREE || place(digitOfCell[cell])) {
          digitOfCell[cell] = digit;
          return true;
        }
      }
    }
    return false;
  }
}

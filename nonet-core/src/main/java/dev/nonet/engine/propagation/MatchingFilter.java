package dev.nonet.engine.propagation;

import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import java.util.Arrays;

/**
 * Applies subsets and fish of every size, by matching. These are pigeonhole arguments, such as that
 * 20 cells cannot share 19 values, for which clause learning would need exponentially many clauses.
 */
public final class MatchingFilter {
  private final Geometry geometry;
  private final long[] candidates;

  /**
   * Each house holds every digit once, so all matchings have as many takers as there are digits.
   */
  private final int digitCount;

  private final BipartiteMatching matching;
  private final long[] masks;

  private MatchingFilter(Model model, long[] candidates) {
    this.geometry = model.geometry();
    this.candidates = candidates;
    digitCount = model.values().count();
    matching = new BipartiteMatching(digitCount);
    masks = new long[digitCount];
  }

  /**
   * Removes candidates until nothing changes, and returns false on a contradiction. Singles are the
   * smallest subsets, so they end up exhausted too.
   */
  public static boolean narrow(Model model, long[] candidates) {
    MatchingFilter filter = new MatchingFilter(model, candidates);
    long[] before;
    do {
      before = candidates.clone();
      if (!filter.matchCellsWithDigits() || !filter.matchRowsWithColumns()) {
        return false;
      }
    } while (!Arrays.equals(before, candidates));
    return true;
  }

  private boolean matchCellsWithDigits() {
    for (int house = 0; house < geometry.houseCount(); house++) {
      int[] cells = geometry.cellsOf(house);
      for (int i = 0; i < cells.length; i++) {
        masks[i] = candidates[cells[i]];
      }
      if (!matching.narrow(masks)) {
        return false;
      }
      for (int i = 0; i < cells.length; i++) {
        candidates[cells[i]] = masks[i];
      }
    }
    return true;
  }

  private boolean matchRowsWithColumns() {
    for (int digit = 0; digit < digitCount; digit++) {
      for (int row = 0; row < geometry.rowCount(); row++) {
        masks[row] = 0;
        for (int column = 0; column < geometry.columnCount(); column++) {
          masks[row] |= (candidates[geometry.cellAt(row, column)] >>> digit & 1) << column;
        }
      }
      if (!matching.narrow(masks)) {
        return false;
      }
      for (int row = 0; row < geometry.rowCount(); row++) {
        for (int column = 0; column < geometry.columnCount(); column++) {
          candidates[geometry.cellAt(row, column)] &= ~((~masks[row] >>> column & 1) << digit);
        }
      }
    }
    return true;
  }
}

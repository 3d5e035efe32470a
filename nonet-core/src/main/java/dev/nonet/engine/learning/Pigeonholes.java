package dev.nonet.engine.learning;

import dev.nonet.engine.Houses;
import java.util.Arrays;

/**
 * Applies subsets and fish of every size. These are counting arguments, such as that 20 cells
 * cannot share 19 values, for which clause learning would need exponentially many clauses.
 */
final class Pigeonholes {
  private final Houses houses;
  private final long[] candidates;
  private final int size;
  private final Matching matching;
  private final long[] masks;

  private Pigeonholes(Houses houses, long[] candidates) {
    this.houses = houses;
    this.candidates = candidates;
    size = houses.size();
    matching = new Matching(size);
    masks = new long[size];
  }

  /**
   * Removes candidates until nothing changes, and returns false on a contradiction. Singles are the
   * smallest subsets, so they end up exhausted too.
   */
  static boolean narrow(Houses houses, long[] candidates) {
    Pigeonholes pigeonholes = new Pigeonholes(houses, candidates);
    long[] before;
    do {
      before = candidates.clone();
      if (!pigeonholes.pairCellsWithValues() || !pigeonholes.pairRowsWithColumns()) {
        return false;
      }
    } while (!Arrays.equals(before, candidates));
    return true;
  }

  private boolean pairCellsWithValues() {
    for (int house = 0; house < houses.count(); house++) {
      int[] cells = houses.cells(house);
      for (int i = 0; i < size; i++) {
        masks[i] = candidates[cells[i]];
      }
      if (!matching.narrow(masks)) {
        return false;
      }
      for (int i = 0; i < size; i++) {
        candidates[cells[i]] = masks[i];
      }
    }
    return true;
  }

  private boolean pairRowsWithColumns() {
    for (int bit = 0; bit < size; bit++) {
      for (int row = 0; row < size; row++) {
        masks[row] = 0;
        for (int column = 0; column < size; column++) {
          masks[row] |= (candidates[row * size + column] >>> bit & 1) << column;
        }
      }
      if (!matching.narrow(masks)) {
        return false;
      }
      for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
          candidates[row * size + column] &= ~((~masks[row] >>> column & 1) << bit);
        }
      }
    }
    return true;
  }
}

package dev.nonet.logic.board;

import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.constraint.Allowed;
import org.jspecify.annotations.Nullable;

/**
 * The digits that each house must hold. A complete house needs all. A short one needs none, unless
 * its cells may hold only as many digits as it has cells: setters widen the values for the sake of
 * extra cells, and then keep the grid to the usual ones.
 */
final class NeededDigits {
  private NeededDigits() {}

  /** Returns a mask for each house. */
  static long[] byHouse(Model model) {
    Geometry geometry = model.geometry();
    long[] needed = new long[geometry.houseCount()];
    long @Nullable [] allowed = null;
    for (int house = 0; house < needed.length; house++) {
      if (geometry.isComplete(house)) {
        needed[house] = model.values().all();
        continue;
      }
      allowed = allowed == null ? allowedInCells(model) : allowed;
      long digits = 0;
      for (int cell : geometry.cellsOf(house)) {
        digits |= allowed[cell];
      }
      needed[house] = Bits.count(digits) == geometry.length(house) ? digits : 0;
    }
    return needed;
  }

  private static long[] allowedInCells(Model model) {
    long[] masks = model.allowedByClues();
    for (Allowed allowed : model.constraints(Allowed.class)) {
      masks[allowed.cell()] &= allowed.mask();
    }
    return masks;
  }
}

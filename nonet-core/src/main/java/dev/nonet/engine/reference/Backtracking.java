package dev.nonet.engine.reference;

import dev.nonet.engine.SearchRun;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.dimensions.ValueRange;

/**
 * The search of both brute forces: take the first empty cell in reading order, try its values in
 * ascending order, recurse, undo. They share it so that a race between them times only their scans.
 */
final class Backtracking {
  /** A way to look through one house for a clash. */
  interface Scan {
    /** Returns whether a cell of the house, other than the one in this slot, has the value. */
    boolean clashes(int[] values, int[] house, int slot, int value);
  }

  private final Scan scan;
  private final SearchRun run;
  private final Geometry geometry;
  private final ValueRange range;
  private final int[] values;
  private final long[] allowed;

  Backtracking(Puzzle puzzle, SearchRun run, Scan scan) {
    this.scan = scan;
    this.run = run;
    Model model = Model.of(puzzle);
    geometry = model.geometry();
    range = model.values();
    values = puzzle.givens().values();
    allowed = model.allowedByClues();
  }

  void search() {
    for (int cell = 0; cell < values.length; cell++) {
      if (allowed[cell] == 0 || (values[cell] != 0 && !fits(cell, values[cell]))) {
        return;
      }
    }
    fillFrom(0);
  }

  /** Returns whether the search is to go on. */
  private boolean fillFrom(int start) {
    int cell = start;
    while (cell < values.length && values[cell] != 0) {
      cell++;
    }
    if (cell == values.length) {
      return run.found(values);
    }
    for (int value = range.lowest(); value <= range.highest(); value++) {
      if (fits(cell, value)) {
        values[cell] = value;
        if (!run.guess() || !fillFrom(cell + 1)) {
          return false;
        }
        values[cell] = 0;
        run.backtrack();
      }
    }
    return true;
  }

  private boolean fits(int cell, int value) {
    int[] houses = geometry.housesOf(cell);
    for (int i = 0; i < houses.length; i++) {
      if (scan.clashes(values, geometry.cellsOf(houses[i]), geometry.slotsOf(cell)[i], value)) {
        return false;
      }
    }
    return (allowed[cell] & range.mask(value)) != 0;
  }
}

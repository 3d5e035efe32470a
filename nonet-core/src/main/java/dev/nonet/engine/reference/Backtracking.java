package dev.nonet.engine.reference;

import dev.nonet.engine.Houses;
import dev.nonet.engine.Masks;
import dev.nonet.engine.Run;
import dev.nonet.puzzle.Puzzle;
import java.util.Arrays;

/**
 * The search of both brute forces: take the first empty cell in reading order, try its values in
 * ascending order, recurse, undo. They share it so that a race between them times only their scans.
 */
final class Backtracking {
  /** A way to look through one house for a clash. */
  interface Scan {
    /** Returns whether a cell of the house, other than the one at this position, has the value. */
    boolean clashes(int[] values, int[] house, int position, int value);
  }

  private final Scan scan;
  private final Run run;
  private final Houses houses;
  private final int[] values;
  private final long[] allowed;

  /** For each cell, its position in each of the houses around it. */
  private final int[][] positions;

  Backtracking(Puzzle puzzle, Run run, Scan scan) {
    this.scan = scan;
    this.run = run;
    houses = new Houses(puzzle.layout());
    values = puzzle.givens().values();
    allowed = Masks.allowedBy(puzzle);
    positions = new int[values.length][];
    for (int cell = 0; cell < values.length; cell++) {
      int[] around = houses.around(cell);
      positions[cell] = new int[around.length];
      for (int i = 0; i < around.length; i++) {
        positions[cell][i] = Arrays.binarySearch(houses.cells(around[i]), cell);
      }
    }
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
    for (int value = 1; value <= houses.size(); value++) {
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
    int[] around = houses.around(cell);
    for (int i = 0; i < around.length; i++) {
      if (scan.clashes(values, houses.cells(around[i]), positions[cell][i], value)) {
        return false;
      }
    }
    return (allowed[cell] & Masks.of(value)) != 0;
  }
}

package dev.nonet.engine.reference;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchRun;
import dev.nonet.puzzle.Puzzle;

/** Backtracking that scans the range before the cell and the range after it, with no test. */
public final class BruteForceRange implements Engine, Backtracking.Scan {
  @Override
  public void search(Puzzle puzzle, SearchRun run) {
    new Backtracking(puzzle, run, this).search();
  }

  @Override
  public boolean clashes(int[] values, int[] house, int slot, int value) {
    for (int i = 0; i < slot; i++) {
      if (values[house[i]] == value) {
        return true;
      }
    }
    for (int i = slot + 1; i < house.length; i++) {
      if (values[house[i]] == value) {
        return true;
      }
    }
    return false;
  }
}

package dev.nonet.engine.reference;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchRun;
import dev.nonet.puzzle.Puzzle;

/** Backtracking that scans each house in one loop, and skips the cell itself by a test. */
public final class BruteForce implements Engine, Backtracking.Scan {
  @Override
  public void search(Puzzle puzzle, SearchRun run) {
    new Backtracking(puzzle, run, this).search();
  }

  @Override
  public boolean clashes(int[] values, int[] house, int slot, int value) {
    for (int i = 0; i < house.length; i++) {
      if (i != slot && values[house[i]] == value) {
        return true;
      }
    }
    return false;
  }
}

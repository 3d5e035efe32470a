package dev.nonet.engine.reference;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchRun;
import dev.nonet.engine.Trail;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.dimensions.ValueRange;

/** Bit masks, cascading naked singles, and then each value of a cell that has the fewest (MRV). */
public final class FewestCandidates implements Engine {
  @Override
  public void search(Puzzle puzzle, SearchRun run) {
    new Attempt(Model.of(puzzle), run).start();
  }

  private static final class Attempt {
    private final SearchRun run;
    private final Geometry geometry;
    private final ValueRange range;
    private final long[] masks;
    private final Trail trail;

    Attempt(Model model, SearchRun run) {
      this.run = run;
      geometry = model.geometry();
      range = model.values();
      masks = model.allowedByClues();
      trail = new Trail(masks);
    }

    void start() {
      for (int cell = 0; cell < masks.length; cell++) {
        if (!narrow(cell, masks[cell])) {
          return;
        }
      }
      branch();
    }

    /** Returns whether the search is to go on. */
    private boolean branch() {
      int cell = cellWithFewest();
      if (cell == Geometry.NO_CELL) {
        return run.found(range.firstValues(masks));
      }
      int mark = trail.mark();
      for (long untried = masks[cell]; untried != 0; untried &= untried - 1) {
        if (!run.guess() || (narrow(cell, Long.lowestOneBit(untried)) && !branch())) {
          return false;
        }
        trail.undo(mark);
        run.backtrack();
      }
      return true;
    }

    /**
     * Leaves a cell these candidates. If that solves it, its peers lose the value, which may solve
     * them in turn. Returns false if some cell is left with none.
     */
    private boolean narrow(int cell, long mask) {
      trail.set(cell, mask);
      if (!Bits.isSingle(mask)) {
        return mask != 0;
      }
      for (int house : geometry.housesOf(cell)) {
        for (int peer : geometry.cellsOf(house)) {
          if (peer != cell && (masks[peer] & mask) != 0 && !narrow(peer, masks[peer] & ~mask)) {
            return false;
          }
        }
      }
      return true;
    }

    private int cellWithFewest() {
      int best = Geometry.NO_CELL;
      int fewest = Integer.MAX_VALUE;
      for (int cell = 0; cell < masks.length && fewest > 2; cell++) {
        int count = Long.bitCount(masks[cell]);
        if (count > 1 && count < fewest) {
          best = cell;
          fewest = count;
        }
      }
      return best;
    }
  }
}

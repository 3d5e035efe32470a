package dev.nonet.engine.reference;

import dev.nonet.engine.SearchRun;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.dimensions.ValueRange;

/** The candidates of each cell, for the strategies that only ever cross them out. */
final class CandidateMasks {
  private final Model model;
  private final long[] masks;
  private boolean contradiction;

  CandidateMasks(Puzzle puzzle) {
    model = Model.of(puzzle);
    masks = model.allowedByClues();
    for (long mask : masks) {
      contradiction |= mask == 0;
    }
  }

  Geometry geometry() {
    return model.geometry();
  }

  ValueRange values() {
    return model.values();
  }

  long at(int cell) {
    return masks[cell];
  }

  /** Crosses out values in a cell, and returns whether any of them was there. */
  boolean remove(int cell, long values) {
    long before = masks[cell];
    masks[cell] &= ~values;
    contradiction |= masks[cell] == 0;
    return masks[cell] != before;
  }

  /** Notes that the puzzle has no solution. */
  void contradict() {
    contradiction = true;
  }

  /** Tells the run what the marks amount to, once nothing more can be crossed out. */
  void report(SearchRun run) {
    if (contradiction) {
      return;
    }
    for (long mask : masks) {
      if (!Bits.isSingle(mask)) {
        run.stuck(model.toCandidates(masks));
        return;
      }
    }
    run.found(values().firstValues(masks));
  }
}

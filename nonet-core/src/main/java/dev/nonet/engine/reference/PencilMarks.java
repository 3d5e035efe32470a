package dev.nonet.engine.reference;

import dev.nonet.engine.Houses;
import dev.nonet.engine.Masks;
import dev.nonet.engine.Run;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Puzzle;

/** The candidates of each cell, for the strategies that only ever cross them out. */
final class PencilMarks {
  private final Houses houses;
  private final long[] masks;
  private boolean contradiction;

  PencilMarks(Puzzle puzzle) {
    houses = new Houses(puzzle.layout());
    masks = Masks.allowedBy(puzzle);
    for (long mask : masks) {
      contradiction |= mask == 0;
    }
  }

  Houses houses() {
    return houses;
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
  void report(Run run) {
    if (contradiction) {
      return;
    }
    for (long mask : masks) {
      if (!Masks.isSingle(mask)) {
        run.stuck(
            Candidates.of(houses.size(), (cell, value) -> (masks[cell] & Masks.of(value)) != 0));
        return;
      }
    }
    run.found(Masks.values(masks));
  }
}

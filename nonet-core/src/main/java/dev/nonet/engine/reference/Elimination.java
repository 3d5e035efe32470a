package dev.nonet.engine.reference;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchRun;
import dev.nonet.model.Bits;
import dev.nonet.puzzle.Puzzle;

/** Removes each solved cell's value from its peers until nothing changes. Never guesses. */
public final class Elimination implements Engine {
  @Override
  public void search(Puzzle puzzle, SearchRun run) {
    CandidateMasks marks = new CandidateMasks(puzzle);
    while (run.poll()) {
      if (!eliminate(marks)) {
        marks.report(run);
        return;
      }
    }
  }

  /** Goes through the houses once, and returns whether that changed anything. */
  static boolean eliminate(CandidateMasks marks) {
    boolean changed = false;
    for (int house = 0; house < marks.geometry().houseCount(); house++) {
      int[] cells = marks.geometry().cellsOf(house);
      for (int cell : cells) {
        if (Bits.isSingle(marks.at(cell))) {
          for (int peer : cells) {
            changed |= peer != cell && marks.remove(peer, marks.at(cell));
          }
        }
      }
    }
    return changed;
  }
}

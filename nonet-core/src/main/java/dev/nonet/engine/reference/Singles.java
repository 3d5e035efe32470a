package dev.nonet.engine.reference;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchRun;
import dev.nonet.model.Bits;
import dev.nonet.puzzle.Puzzle;

/** {@link Elimination}, and a value with one place left in a house goes there. Never guesses. */
public final class Singles implements Engine {
  @Override
  public void search(Puzzle puzzle, SearchRun run) {
    CandidateMasks marks = new CandidateMasks(puzzle);
    while (run.poll()) {
      if (!Elimination.eliminate(marks) && !placeHiddenSingles(marks)) {
        marks.report(run);
        return;
      }
    }
  }

  /** Goes through the houses once, and returns whether that changed anything. */
  private static boolean placeHiddenSingles(CandidateMasks marks) {
    boolean changed = false;
    for (int house = 0; house < marks.geometry().houseCount(); house++) {
      for (int digit = 0; digit < marks.values().count(); digit++) {
        changed |= placeIfSingle(marks, marks.geometry().cellsOf(house), Bits.of(digit));
      }
    }
    return changed;
  }

  private static boolean placeIfSingle(CandidateMasks marks, int[] house, long value) {
    int places = 0;
    int place = 0;
    for (int cell : house) {
      if ((marks.at(cell) & value) != 0) {
        places++;
        place = cell;
      }
    }
    if (places == 0) {
      marks.contradict();
    }
    return places == 1 && marks.remove(place, ~value);
  }
}

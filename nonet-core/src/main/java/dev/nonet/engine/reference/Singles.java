package dev.nonet.engine.reference;

import dev.nonet.engine.Engine;
import dev.nonet.engine.Masks;
import dev.nonet.engine.Run;
import dev.nonet.puzzle.Puzzle;

/** {@link Elimination}, and a value with one place left in a house goes there. Never guesses. */
public final class Singles implements Engine {
  @Override
  public void search(Puzzle puzzle, Run run) {
    PencilMarks marks = new PencilMarks(puzzle);
    while (run.poll()) {
      if (!Elimination.eliminate(marks) && !placeHiddenSingles(marks)) {
        marks.report(run);
        return;
      }
    }
  }

  /** Goes through the houses once, and returns whether that changed anything. */
  private static boolean placeHiddenSingles(PencilMarks marks) {
    boolean changed = false;
    for (int house = 0; house < marks.houses().count(); house++) {
      for (int value = 1; value <= marks.houses().size(); value++) {
        changed |= placeIfSingle(marks, marks.houses().cells(house), Masks.of(value));
      }
    }
    return changed;
  }

  private static boolean placeIfSingle(PencilMarks marks, int[] house, long value) {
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

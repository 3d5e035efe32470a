package dev.nonet.solve;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SearchRun;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;

/**
 * Finds true candidates. For one cell after another it asks for a solution with a value that no
 * solution has shown there yet. A solution confirms a value in every cell, and a failure rules out
 * all the values asked for, which helps the later searches.
 */
final class TrueCandidateSearch {
  private final Model model;
  private final Engine engine;
  private final SearchBudget budget;
  private final long[] confirmed;
  private final long[] possible;

  TrueCandidateSearch(Puzzle puzzle, Engine engine, SearchBudget budget) {
    this.model = Model.of(puzzle);
    this.engine = engine;
    this.budget = budget;
    possible = model.allowedByClues();
    confirmed = new long[possible.length];
  }

  /** Goes on from the search for two solutions. */
  TrueCandidates complete(Result start) {
    start.solution().ifPresent(this::confirm);
    start.secondSolution().ifPresent(this::confirm);
    Stop stop = start.stop() == Stop.ENOUGH ? searchEachCell() : start.stop();
    long[] left = stop == Stop.FINISHED ? confirmed : possible;
    return new TrueCandidates(start, stop, model.toCandidates(confirmed), model.toCandidates(left));
  }

  private Stop searchEachCell() {
    for (int cell = 0; cell < possible.length; cell++) {
      while (possible[cell] != confirmed[cell]) {
        long[] asked = possible.clone();
        asked[cell] &= ~confirmed[cell];
        SearchRun run = new SearchRun(model.puzzle().layout().shape(), budget, 1, 1, this::confirm);
        if (run.work(1) && run.poll()) {
          engine.search(model.puzzle().withCandidates(model.toCandidates(asked)), run);
        }
        if (run.stop() == Stop.FINISHED) {
          possible[cell] = confirmed[cell];
        } else if (run.stop() != Stop.ENOUGH) {
          return run.stop();
        }
      }
    }
    return Stop.FINISHED;
  }

  private void confirm(Grid solution) {
    for (int cell = 0; cell < confirmed.length; cell++) {
      confirmed[cell] |= model.ranks().mask(solution.value(cell));
    }
  }
}

package dev.nonet.solve;

import dev.nonet.engine.Budget;
import dev.nonet.engine.Engine;
import dev.nonet.engine.Masks;
import dev.nonet.engine.Run;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;

/**
 * Finds true candidates. For one cell after another it asks for a solution with a value that no
 * solution has shown there yet. A solution confirms a value in every cell, and a failure rules out
 * all the values asked for, which helps the later searches.
 */
final class CandidateSurvey {
  private final Puzzle puzzle;
  private final Engine engine;
  private final Budget budget;
  private final long[] confirmed;
  private final long[] possible;

  CandidateSurvey(Puzzle puzzle, Engine engine, Budget budget) {
    this.puzzle = puzzle;
    this.engine = engine;
    this.budget = budget;
    possible = Masks.allowedBy(puzzle);
    confirmed = new long[possible.length];
  }

  /** Goes on from the search for two solutions. */
  TrueCandidates complete(Result start) {
    start.solution().ifPresent(this::confirm);
    start.secondSolution().ifPresent(this::confirm);
    Stop stop = start.stop() == Stop.ENOUGH ? survey() : start.stop();
    long[] left = stop == Stop.FINISHED ? confirmed : possible;
    return new TrueCandidates(start, stop, candidates(confirmed), candidates(left));
  }

  private Stop survey() {
    for (int cell = 0; cell < possible.length; cell++) {
      while (possible[cell] != confirmed[cell]) {
        long[] asked = possible.clone();
        asked[cell] &= ~confirmed[cell];
        Run run = new Run(budget, 1, 1, this::confirm);
        if (run.work(1) && run.poll()) {
          engine.search(puzzle.withCandidates(candidates(asked)), run);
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
      confirmed[cell] |= Masks.of(solution.value(cell));
    }
  }

  private Candidates candidates(long[] masks) {
    return Candidates.of(
        puzzle.layout().size(), (cell, value) -> (masks[cell] & Masks.of(value)) != 0);
  }
}

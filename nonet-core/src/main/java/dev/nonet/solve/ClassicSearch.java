package dev.nonet.solve;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.bands.BandSearch;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one classic puzzle through the band search. */
final class ClassicSearch {
  private static final int CELLS = 81;

  private ClassicSearch() {}

  /** Returns null to leave the puzzle to the general engine. */
  static @Nullable Result run(Puzzle puzzle, Goal goal, Limits limits, SearchBudget budget) {
    // The order shows in the solutions that are kept, and in how far a limit on work reaches.
    boolean orderShows = goal.kept() > 0 || limits.work().isPresent();
    BandSearch bands = orderShows ? BandSearch.inBatchOrder() : BandSearch.withFewerDeductions();
    byte[] givens = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      givens[cell] = (byte) puzzle.givens().value(cell);
    }
    boolean isDone = budget.poll() && bands.search(givens, goal.wanted(), budget);
    Stop stop = isDone ? goal.stopAt(bands.count()) : budget.stop();
    if (stop == null) {
      return null;
    }
    List<Grid> solutions = new ArrayList<>();
    for (int which = 0; which < Math.min(bands.count(), goal.kept()); which++) {
      int[] values = new int[CELLS];
      for (int cell = 0; cell < CELLS; cell++) {
        values[cell] = bands.solution(which)[cell];
      }
      solutions.add(Grid.of(values));
    }
    Effort effort = new Effort(bands.guesses(), bands.backtracks(), budget.elapsedNanos());
    return new Result(puzzle, bands.count(), stop, solutions, null, effort);
  }
}

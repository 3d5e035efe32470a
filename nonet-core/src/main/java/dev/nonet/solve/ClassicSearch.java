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
  private final Puzzle puzzle;
  private final Goal goal;
  private final SearchBudget budget;
  private final BandSearch bands;
  private final byte[] givens = new byte[81];

  ClassicSearch(Puzzle puzzle, Goal goal, Limits limits, SearchBudget budget) {
    // The order shows in the solutions that are kept, and in how far a limit on work reaches.
    boolean orderShows = goal.kept() > 0 || limits.work().isPresent();
    this.bands = orderShows ? BandSearch.followingLanes() : BandSearch.hasty();
    this.puzzle = puzzle;
    this.goal = goal;
    this.budget = budget;
    for (int cell = 0; cell < givens.length; cell++) {
      givens[cell] = (byte) puzzle.givens().value(cell);
    }
  }

  /** Returns null to leave the puzzle to the general engine. */
  @Nullable Result run() {
    if (budget.poll() && bands.search(givens, goal.wanted(), budget)) {
      return resultOfBands(goal.stopAt(bands.count()));
    }
    Stop limit = budget.stop();
    return limit == null ? null : resultOfBands(limit);
  }

  private Result resultOfBands(Stop stop) {
    List<Grid> solutions = new ArrayList<>();
    for (int which = 0; which < Math.min(bands.count(), goal.kept()); which++) {
      int[] values = new int[givens.length];
      for (int cell = 0; cell < values.length; cell++) {
        values[cell] = bands.solution(which)[cell];
      }
      solutions.add(Grid.of(values));
    }
    Effort effort = new Effort(bands.guesses(), bands.backtracks(), budget.elapsedNanos());
    return new Result(puzzle, bands.count(), stop, solutions, null, effort);
  }
}

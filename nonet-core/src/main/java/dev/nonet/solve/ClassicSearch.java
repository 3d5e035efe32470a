package dev.nonet.solve;

import dev.nonet.engine.Budget;
import dev.nonet.engine.bands.BandSearch;
import dev.nonet.engine.sliced.Findings;
import dev.nonet.engine.sliced.SlicedEngine;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Stop;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes one classic puzzle through the engines made for those. A null result leaves it to the
 * general engine.
 *
 * <p>Counts and unique solutions are the same from any engine, so the band search, which is the
 * quickest for one puzzle, goes first. Of several solutions, a batch gives those that its lanes
 * find; to agree with it, such a puzzle is searched again in a lane.
 */
final class ClassicSearch {
  private final Puzzle puzzle;
  private final Goal goal;
  private final Budget budget;
  private final BandSearch bands = new BandSearch();
  private final byte[] givens = new byte[81];

  ClassicSearch(Puzzle puzzle, Goal goal, Budget budget) {
    this.puzzle = puzzle;
    this.goal = goal;
    this.budget = budget;
    for (int cell = 0; cell < givens.length; cell++) {
      givens[cell] = (byte) puzzle.givens().value(cell);
    }
  }

  @Nullable Result run(Limits limits) {
    if (goal.kept() == 0 || !budget.poll()) {
      return runWithoutLanes();
    }
    if (limits.work().isEmpty() && bands.search(givens, 2, null) && bands.count() < 2) {
      return resultOfBands(goal.stopAt(bands.count()));
    }
    PuzzleBatch batch = new PuzzleBatch(1);
    batch.add(puzzle);
    Findings findings = new Findings();
    SlicedEngine lanes = new SlicedEngine();
    lanes.search(batch, goal.wanted(), goal.kept(), limits, findings);
    if (findings.gaveUp(0)) {
      return runWithoutLanes();
    }
    long count = findings.count(0);
    Effort effort = new Effort(lanes.guesses(), lanes.backtracks(), budget.elapsedNanos());
    return new Result(puzzle, count, goal.stopAt(count), findings.solutions(0), null, effort);
  }

  @Nullable Result runWithoutLanes() {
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

package dev.nonet.cli.bench;

import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Times one strategy. Every answer is verified, while the clock stands still. */
final class StrategyTimer {
  private final String strategy;
  private final Solver solver;
  private final List<Race.Task> tasks;
  private final List<Double> rates = new ArrayList<>();
  private Standing.@Nullable Failure failure;

  StrategyTimer(Strategy strategy, Solver solver, List<Race.Task> tasks) {
    this.strategy = strategy.id();
    this.solver = solver;
    this.tasks = tasks;
    for (Race.Task task : tasks) {
      if (failure == null && !strategy.honours(task.puzzle())) {
        failure = new Standing.Failure("declined", task.place());
      }
    }
  }

  /**
   * Solves all puzzles once, and again until so much time has passed, and returns puzzles a second.
   * Returns nothing of use once the strategy has failed.
   */
  double run(long nanosToFill) {
    long begin = System.nanoTime();
    long nanos = 0;
    long solved = 0;
    while (failure == null && (solved == 0 || System.nanoTime() - begin < nanosToFill)) {
      for (int i = 0; i < tasks.size() && failure == null; i++) {
        Race.Task task = tasks.get(i);
        long start = System.nanoTime();
        Result result = solver.solveFirst(task.puzzle());
        nanos += System.nanoTime() - start;
        solved++;
        verify(task, result);
      }
    }
    return 1e9 * (double) solved / (double) Math.max(1, nanos);
  }

  void runAndKeep(long nanosToFill) {
    rates.add(run(nanosToFill));
  }

  private void verify(Race.Task task, Result result) {
    Puzzle puzzle = task.puzzle();
    if (result.stop().isCutShort()) {
      failure = new Standing.Failure("timeout", task.place());
    } else if (result.stop() == Stop.STUCK) {
      failure = new Standing.Failure("stuck", task.place());
    } else if (!result
        .solution()
        .map(grid -> Checker.isSolution(puzzle, grid))
        .orElse(!task.isKnownSolvable())) {
      failure = new Standing.Failure("wrong", task.place());
    }
  }

  Standing standing() {
    return new Standing(strategy, failure == null ? List.copyOf(rates) : List.of(), failure);
  }
}

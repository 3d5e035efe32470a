package dev.nonet.cli.bench;

import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Limits;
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
  /** A puzzle, where it stands in the input, and whether "no solution" would be a wrong answer. */
  record Task(Puzzle puzzle, String place, boolean isKnownSolvable) {}

  private final String strategy;
  private final Solver solver;
  private final List<Task> tasks;
  private final List<Double> rates = new ArrayList<>();
  private Timing.@Nullable Failure failure;

  StrategyTimer(Strategy strategy, Limits limits, List<Task> tasks) {
    this.strategy = strategy.id();
    this.solver = Solver.create().withStrategy(strategy).withLimits(limits);
    this.tasks = tasks;
    for (Task task : tasks) {
      if (failure == null && !strategy.honours(task.puzzle())) {
        failure = new Timing.Failure("declined", task.place());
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
        Task task = tasks.get(i);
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

  private void verify(Task task, Result result) {
    Puzzle puzzle = task.puzzle();
    if (result.stop().isCutShort()) {
      failure = new Timing.Failure("timeout", task.place());
    } else if (result.stop() == Stop.STUCK) {
      failure = new Timing.Failure("stuck", task.place());
    } else if (!result
        .solution()
        .map(grid -> Checker.isSolution(puzzle, grid))
        .orElse(!task.isKnownSolvable())) {
      failure = new Timing.Failure("wrong", task.place());
    }
  }

  Timing timing() {
    return new Timing(strategy, failure == null ? List.copyOf(rates) : List.of(), failure);
  }
}

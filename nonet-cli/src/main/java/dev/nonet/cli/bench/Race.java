package dev.nonet.cli.bench;

import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * Strategies take turns in rounds, and another goes first in each, so that a busy spell of the
 * machine falls on all of them alike.
 */
public final class Race {
  private static final int TIMED_ROUNDS = 10;

  /** The spread of fewer rounds would say too little. */
  private static final int FEWEST_ROUNDS = 3;

  private static final long WARM_UP_NANOS = Duration.ofMillis(300).toNanos();

  /** A puzzle, where it stands in the input, and whether "no solution" would be a wrong answer. */
  public record Task(Puzzle puzzle, String place, boolean isKnownSolvable) {}

  private final List<StrategyTimer> runners = new ArrayList<>();
  private final Consumer<String> progress;

  public Race(
      List<Strategy> strategies, List<Task> tasks, Limits limits, Consumer<String> progress) {
    for (Strategy strategy : strategies) {
      Solver solver = Solver.create().withStrategy(strategy).withLimits(limits);
      runners.add(new StrategyTimer(strategy, solver, tasks));
    }
    this.progress = progress;
  }

  /** Gives each strategy about so much time, or longer if three passes take longer. */
  public List<Standing> runFor(Duration time) {
    warmUp();
    long allowed = time.toNanos() * runners.size();
    long start = System.nanoTime();
    for (int round = 0; round < TIMED_ROUNDS; round++) {
      if (round >= FEWEST_ROUNDS && System.nanoTime() - start > allowed) {
        break;
      }
      round(round, time.toNanos() / TIMED_ROUNDS);
    }
    return standings();
  }

  /** Lets each strategy solve all puzzles so many times. */
  public List<Standing> runTimes(int runs) {
    warmUp();
    for (int round = 0; round < runs; round++) {
      round(round, 0);
    }
    return standings();
  }

  private void warmUp() {
    progress.accept("warming up");
    runners.forEach(runner -> runner.run(WARM_UP_NANOS));
  }

  private void round(int round, long nanosEach) {
    progress.accept("round " + (round + 1));
    Collections.rotate(runners, 1);
    runners.forEach(runner -> runner.runAndKeep(nanosEach));
  }

  private List<Standing> standings() {
    return runners.stream().map(StrategyTimer::standing).toList();
  }
}

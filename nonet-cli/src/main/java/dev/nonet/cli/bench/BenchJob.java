package dev.nonet.cli.bench;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.VerdictWording;
import dev.nonet.cli.io.KernelSetup;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.cli.pipeline.SingleRecordJob;
import dev.nonet.engine.sliced.Kernels;
import dev.nonet.puzzle.Limits;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * The work of {@code bench}: gathers the puzzles, and then times each strategy on them. For one
 * thread only.
 */
public final class BenchJob extends SingleRecordJob {
  /** The puzzles are held in memory, and more would not make the figures better. */
  private static final int MOST_CELLS = 81 * 100_000;

  private static final int TIMED_ROUNDS = 10;

  /** The spread of fewer rounds would say too little. */
  private static final int FEWEST_ROUNDS = 3;

  private static final long WARM_UP_NANOS = Duration.ofMillis(300).toNanos();

  private final List<Strategy> strategies;
  private final Limits limits;
  private final Duration time;
  private final int runs;
  private final boolean asCsv;
  private final Consumer<String> progress;
  private final List<StrategyTimer.Task> tasks = new ArrayList<>();
  private long cells;

  /** Gives each strategy so many runs over all puzzles or, for 0, about so much time. */
  public BenchJob(
      List<Strategy> strategies,
      Limits limits,
      Duration time,
      int runs,
      boolean asCsv,
      Consumer<String> progress) {
    this.strategies = strategies;
    this.limits = limits;
    this.time = time;
    this.runs = runs;
    this.asCsv = asCsv;
    this.progress = progress;
  }

  @Override
  public void take(InputRecord item, OutputPage page) {
    page.warnOf(item);
    String problem = item.problem();
    if (problem != null) {
      page.fail(item, ExitStatus.ERROR, problem);
    } else if (!item.puzzle().layout().isRegular() && !strategies.contains(Strategy.AUTO)) {
      page.fail(
          item,
          ExitStatus.ERROR,
          "each strategy but auto " + VerdictWording.knowsNoShape(item.puzzle().layout()));
    } else if ((cells += item.puzzle().layout().cellCount()) <= MOST_CELLS) {
      boolean isSolvable = Solver.create().withLimits(limits).solveFirst(item.puzzle()).count() > 0;
      tasks.add(new StrategyTimer.Task(item.puzzle(), item.place(), isSolvable));
    }
  }

  @Override
  public void finish(OutputPage page) {
    if (cells > MOST_CELLS) {
      page.warning("only the first " + tasks.size() + " puzzles are used");
    }
    if (tasks.isEmpty()) {
      return;
    }
    List<Timing> timings = measure();
    progress.accept("");
    RankingTable table = new RankingTable(timings);
    page.write(asCsv ? table.csv() : table.text());
    KernelSetup.prepareForLongJob();
    String kernel = "kernel for batches of classic puzzles: " + Kernels.describe();
    if (asCsv) {
      page.warning(kernel);
    } else {
      page.write(kernel + "\n");
    }
    for (Timing timing : timings) {
      Timing.Failure failure = timing.failure();
      if (failure != null && failure.word().equals("wrong")) {
        page.fail(
            ExitStatus.ERROR, timing.strategy() + " gave a wrong answer at " + failure.place());
      }
    }
  }

  /**
   * Strategies take turns in rounds, and another goes first in each, so that a busy spell of the
   * machine falls on all of them alike.
   */
  private List<Timing> measure() {
    List<StrategyTimer> timers = new ArrayList<>();
    strategies.forEach(strategy -> timers.add(new StrategyTimer(strategy, limits, tasks)));
    progress.accept("warming up");
    timers.forEach(timer -> timer.run(WARM_UP_NANOS));
    long nanosEach = runs > 0 ? 0 : time.toNanos() / TIMED_ROUNDS;
    long start = System.nanoTime();
    for (int round = 0; round < (runs > 0 ? runs : TIMED_ROUNDS); round++) {
      boolean isLate = (System.nanoTime() - start) / timers.size() > time.toNanos();
      if (runs == 0 && round >= FEWEST_ROUNDS && isLate) {
        break;
      }
      progress.accept("round " + (round + 1));
      Collections.rotate(timers, 1);
      timers.forEach(timer -> timer.runAndKeep(nanosEach));
    }
    return timers.stream().map(StrategyTimer::timing).toList();
  }
}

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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The work of {@code bench}: gathers the puzzles, and then races on them. For one thread only. */
public final class BenchJob extends SingleRecordJob {
  /** Races hold their puzzles in memory, and more would not make the figures better. */
  private static final int MOST_CELLS = 81 * 100_000;

  private final List<Strategy> strategies;
  private final Limits limits;
  private final Function<Race, List<Standing>> schedule;
  private final boolean asCsv;
  private final Consumer<String> progress;
  private final List<Race.Task> tasks = new ArrayList<>();
  private long cells;

  public BenchJob(
      List<Strategy> strategies,
      Limits limits,
      Function<Race, List<Standing>> schedule,
      boolean asCsv,
      Consumer<String> progress) {
    this.strategies = strategies;
    this.limits = limits;
    this.schedule = schedule;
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
      tasks.add(new Race.Task(item.puzzle(), item.place(), isSolvable));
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
    List<Standing> standings = schedule.apply(new Race(strategies, tasks, limits, progress));
    progress.accept("");
    RankingTable table = new RankingTable(standings);
    page.write(asCsv ? table.csv() : table.text());
    KernelSetup.prepareForLongJob();
    String kernel = "kernel for batches of classic puzzles: " + Kernels.describe();
    if (asCsv) {
      page.warning(kernel);
    } else {
      page.write(kernel + "\n");
    }
    for (Standing standing : standings) {
      Standing.Failure failure = standing.failure();
      if (failure != null && failure.word().equals("wrong")) {
        page.error(standing.strategy() + " gave a wrong answer at " + failure.place());
        page.worsen(ExitStatus.ERROR);
      }
    }
  }
}

package dev.nonet.cli.command;

import dev.nonet.answer.Looseness;
import dev.nonet.answer.Solutions;
import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.option.Values;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.AllSolutionsJob;
import dev.nonet.cli.job.Presenter;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.job.SolveJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Print a solution of each puzzle, and warn if it has more.",
    footer = {
      "  nonet solve examples/newspaper.txt",
      "  nonet solve --format csv --output solved.csv puzzles.csv",
      "  nonet solve --strategy singles --stats examples/newspaper.txt"
    })
final class SolveCommand extends PuzzleCommand {
  @Option(names = "--first", description = "Do not look for a second solution.")
  boolean first;

  @Option(names = "--all", description = "List every solution, up to --limit.")
  boolean all;

  @Option(
      names = "--true-candidates",
      description = "Show the values that each cell has in some solution.")
  boolean trueCandidates;

  @Option(names = "--limit", paramLabel = "N", description = "For --all: 1000000 by default.")
  @Nullable String limit;

  @Option(
      names = "--strategy",
      paramLabel = "ID",
      description =
          "auto, brute-force, brute-force-range, elimination, singles or fewest-candidates.")
  String strategy = "auto";

  @Option(names = "--stats", description = "Report guesses, backtracks and time.")
  boolean stats;

  @Override
  Job job(Streams streams, Messages messages) {
    if (all && first) {
      throw new UsageException("--all and --first exclude each other");
    }
    if (limit != null && !all) {
      throw new UsageException("--limit goes with --all");
    }
    Strategy method = Values.strategy(strategy);
    if (trueCandidates) {
      return trueCandidatesJob(method);
    }
    Presenter presenter = new Presenter(format(), Solutions.keys(method, stats));
    SolveJob job = new SolveJob(presenter, limits(), method, first, stats);
    return all ? new AllSolutionsJob(job, Values.limit(limit)) : job;
  }

  private Job trueCandidatesJob(Strategy method) {
    if (all || first || stats || method != Strategy.AUTO) {
      throw new UsageException(
          "--true-candidates goes with none of --all, --first, --stats and --strategy");
    }
    Presenter presenter = new Presenter(format(), Looseness.KEYS);
    Looseness looseness = new Looseness(presenter.form, Solver.create().withLimits(limits()));
    return new RecordJob(presenter, looseness::answer);
  }
}

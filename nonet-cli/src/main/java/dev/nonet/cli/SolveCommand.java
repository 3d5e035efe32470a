package dev.nonet.cli;

import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.solve.Strategy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Print a solution of each puzzle, and warn if it has more.",
    footerHeading = "%nExamples:%n",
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
          "auto (the default), brute-force, brute-force-range, elimination, singles or"
              + " fewest-candidates.")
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
    List<String> columns = new ArrayList<>(List.of("solution", "status", "error"));
    Strategy method = Values.strategy(strategy);
    if (trueCandidates) {
      return trueCandidatesJob(method);
    }
    if (method == Strategy.ELIMINATION || method == Strategy.SINGLES) {
      columns.add("candidates");
    }
    if (stats) {
      columns.addAll(List.of("guesses", "backtracks", "seconds"));
    }
    SolveJob job = new SolveJob(new Presenter(format(), columns), limits(), method, first, stats);
    return all ? new AllSolutionsJob(job, CountCommand.limit(limit)) : job;
  }

  private Job trueCandidatesJob(Strategy method) {
    if (all || first || stats || method != Strategy.AUTO) {
      throw new UsageException(
          "--true-candidates goes with none of --all, --first, --stats and --strategy");
    }
    Presenter presenter = new Presenter(format(), List.of("candidates", "status", "error"));
    return new RecordJob(
        presenter, new Looseness(new SolveJob(presenter, limits(), method, false, false))::answer);
  }
}

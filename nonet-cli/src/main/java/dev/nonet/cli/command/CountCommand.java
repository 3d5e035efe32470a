package dev.nonet.cli.command;

import dev.nonet.answer.Counts;
import dev.nonet.answer.option.Values;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.CountJob;
import dev.nonet.cli.job.Presenter;
import dev.nonet.cli.pipeline.Job;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Print the number of solutions of each puzzle.",
    footer = {"  nonet count examples/mixed.txt", "  nonet count --x ................"})
final class CountCommand extends PuzzleCommand {
  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Stop at N, and print N+. 1000000 by default.")
  @Nullable String limit;

  @Override
  Job job(Streams streams, Messages messages) {
    Presenter presenter = new Presenter(format(), Counts.KEYS);
    return new CountJob(presenter, limits(), Values.limit(limit));
  }
}

package dev.nonet.cli;

import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Print the number of solutions of each puzzle.",
    footerHeading = "%nExamples:%n",
    footer = {"  nonet count examples/mixed.txt", "  nonet count --x ................"})
final class CountCommand extends PuzzleCommand {
  private static final long DEFAULT_LIMIT = 1_000_000;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Stop at N, and print N+. 1000000 by default.")
  @Nullable String limit;

  static long limit(@Nullable String text) {
    return text == null ? DEFAULT_LIMIT : Values.whole("--limit", text, 1, Long.MAX_VALUE);
  }

  @Override
  Job job(Streams streams, Messages messages) {
    Presenter presenter = new Presenter(format(), List.of("count", "exact", "status", "error"));
    return new CountJob(presenter, limits(), limit(limit));
  }
}

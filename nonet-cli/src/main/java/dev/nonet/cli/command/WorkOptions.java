package dev.nonet.cli.command;

import dev.nonet.answer.option.Values;
import dev.nonet.puzzle.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How much time and how many threads a command may use. */
final class WorkOptions {
  private static final int MOST_THREADS = 1024;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Time for each puzzle: 60 by default, 0 for no limit.")
  String timeout = "60";

  @Option(names = "--threads", paramLabel = "N", description = "Use N threads, not all cores.")
  @Nullable String threads;

  Limits limits() {
    return Values.timeout(timeout);
  }

  int threads() {
    return threads == null
        ? Runtime.getRuntime().availableProcessors()
        : (int) Values.whole("--threads", threads, 1, MOST_THREADS);
  }
}

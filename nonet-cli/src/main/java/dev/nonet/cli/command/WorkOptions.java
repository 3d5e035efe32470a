package dev.nonet.cli.command;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.argument.Arguments;
import java.util.List;

/** How much time and how many threads a command may use. */
final class WorkOptions {
  private static final Option THREADS =
      Option.value("threads", "N", "Use N threads, not all cores.");
  static final List<Option> OPTIONS = List.of(SharedOptions.TIMEOUT, THREADS);
  static final List<Option> WITH_QUIET =
      List.of(SharedOptions.TIMEOUT, THREADS, OutputOptions.QUIET);

  private static final int MOST_THREADS = 1024;

  private WorkOptions() {}

  static int threads(Arguments given) {
    return (int) given.whole(THREADS, 1, MOST_THREADS, Runtime.getRuntime().availableProcessors());
  }
}

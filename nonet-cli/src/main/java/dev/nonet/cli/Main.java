package dev.nonet.cli;

import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Status;
import dev.nonet.cli.io.Streams;

/** The entry point of the runnable jar. */
public final class Main {
  private Main() {}

  /** Runs a command, and exits with its status. */
  public static void main(String[] args) {
    System.exit(run(Streams.standard(), args));
  }

  static int run(Streams streams, String... args) {
    try {
      return Arguments.run(streams, args).code();
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
      new Messages(streams.err(), false).say(Failures.describe(failure));
      return Status.ERROR.code();
    }
  }
}

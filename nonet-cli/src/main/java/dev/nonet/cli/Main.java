package dev.nonet.cli;

import dev.nonet.answer.Status;
import dev.nonet.cli.command.Shortcut;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;

/** The entry point of the runnable jar. */
public final class Main {
  private Main() {}

  /** Runs a command, and exits with its status. */
  public static void main(String[] args) {
    // No option needs these types, and picocli would load them all.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    // Java would otherwise look for a display before it draws into memory.
    System.setProperty("java.awt.headless", "true");
    int status = run(Streams.standard(), args);
    // From JDK 21 on, exit spends milliseconds on looking for a logger.
    if (status != 0) {
      System.exit(status);
    }
  }

  static int run(Streams streams, String... args) {
    try {
      Status status = Shortcut.run(streams, args);
      return (status == null ? Arguments.run(streams, args) : status).code();
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
      new Messages(streams.err(), false).say(Failures.describe(failure));
      return Status.ERROR.code();
    }
  }
}

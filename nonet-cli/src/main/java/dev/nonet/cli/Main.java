package dev.nonet.cli;

import dev.nonet.answer.Status;
import dev.nonet.cli.command.Commands;
import dev.nonet.cli.command.Subcommand;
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
    System.exit(run(Streams.standard(), args));
  }

  static int run(Streams streams, String... args) {
    try {
      Subcommand plain = Commands.withoutOptions(args);
      return (plain == null ? Arguments.run(streams, args) : plain.run(streams)).code();
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
      new Messages(streams.err(), false).say(Failures.describe(failure));
      return Status.ERROR.code();
    }
  }
}

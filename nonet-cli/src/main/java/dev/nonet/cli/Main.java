package dev.nonet.cli;

import dev.nonet.answer.Status;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
      Subcommand plain = withoutOptions(args);
      return (plain == null ? Arguments.run(streams, args) : plain.run(streams)).code();
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
      new Messages(streams.err(), false).say(Failures.describe(failure));
      return Status.ERROR.code();
    }
  }

  /**
   * Returns the command if all that follows its name is inputs. There is then nothing to parse, and
   * loading the parser would take longer than all the rest of a short run.
   */
  private static @Nullable Subcommand withoutOptions(String[] args) {
    for (String arg : args) {
      if (arg.startsWith("-")) {
        return null;
      }
    }
    if (args.length > 0 && Commands.create(args[0]) instanceof StreamingCommand command) {
      command.input.inputs = List.of(args).subList(1, args.length);
      return command;
    }
    return null;
  }
}

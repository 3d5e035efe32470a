package dev.nonet.cli.command;

import dev.nonet.answer.Status;
import dev.nonet.answer.option.UsageException;
import dev.nonet.cli.io.Streams;
import org.jspecify.annotations.Nullable;

/**
 * Runs the commonest command lines without picocli, whose loading takes longer than all the rest of
 * a short run. It knows a few options that all puzzle commands share, and leaves every doubt and
 * every mistake to picocli.
 */
public final class Shortcut {
  private Shortcut() {}

  /** Returns null, having done nothing, if the arguments are not of the plain kind. */
  public static @Nullable Status run(Streams streams, String[] args) {
    if (args.length == 0 || !(Commands.create(args[0]) instanceof StreamingCommand command)) {
      return null;
    }
    for (int i = 1; i < args.length; i++) {
      if (!args[i].startsWith("-")) {
        command.input.inputs.add(args[i]);
      } else if (!setFlag(command, args[i])
          && !(command instanceof PuzzleCommand thinking
              && i + 1 < args.length
              && set(thinking, args[i], args[++i]))) {
        return null;
      }
    }
    try {
      return command.run(streams);
    } catch (UsageException beforeAnyWork) {
      return null;
    }
  }

  private static boolean setFlag(StreamingCommand command, String option) {
    switch (option) {
      case "--x" -> command.input.diagonals = true;
      case "-q", "--quiet" -> command.output.quiet = true;
      default -> {
        return false;
      }
    }
    return true;
  }

  private static boolean set(PuzzleCommand command, String option, String value) {
    switch (option) {
      case "-f", "--format" -> command.format = value;
      case "--threads" -> command.work.threads = value;
      case "--timeout" -> command.work.timeout = value;
      default -> {
        return false;
      }
    }
    return !value.startsWith("-");
  }
}

package dev.nonet.cli;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.option.Suggestions;
import dev.nonet.answer.option.UsageException;
import dev.nonet.cli.argument.ArgumentFile;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.command.Command;
import dev.nonet.cli.command.Commands;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.KernelSetup;
import dev.nonet.cli.io.Streams;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The entry point of the runnable jar: finds the command, and runs it or shows the help. */
public final class Main {
  private Main() {}

  /** Runs a command, and exits with its status. */
  public static void main(String[] args) {
    // Java would otherwise look for a display before it draws into memory.
    System.setProperty("java.awt.headless", "true");
    reportUnusedArchive();
    int status = run(Streams.standard(), args);
    // From JDK 21 on, exit spends milliseconds on looking for a logger.
    if (status != 0) {
      System.exit(status);
    }
  }

  /**
   * If {@code java} is a wrapper that now starts another JDK, that JDK ignores the class-data
   * archive, and the launcher cannot tell. Deleting the launcher's marker file makes it build a new
   * archive.
   */
  private static void reportUnusedArchive() {
    String started = System.getProperty("nonet.started");
    if (started != null && !System.getProperty("java.vm.info", "").contains("sharing")) {
      new File(started).delete();
    }
  }

  static int run(Streams streams, String... args) {
    if (args.length > 0 && args[0].equals("help")) {
      return args.length == 1 ? run(streams, "--help") : run(streams, args[1], "--help");
    }
    ExitStatus status = runCommand(streams, args);
    for (String argument : args) {
      if (status == ExitStatus.ERROR && ArgumentFile.namesFileOfOptions(argument)) {
        streams.say("to use the options in " + argument + ", write @" + argument);
      }
    }
    return status.code();
  }

  private static ExitStatus runCommand(Streams streams, String[] args) {
    String name = "";
    try {
      List<String> words = withCommandFromFile(args);
      int start = 0;
      while (start < words.size() && words.get(start).startsWith("-")) {
        start++;
      }
      Arguments global = new Arguments(Help.PROGRAM, words.subList(0, start));
      if (global.isOn(Help.VERSION)) {
        return Help.showVersion(streams);
      }
      if (start == words.size()) {
        return global.isOn(Arguments.HELP)
            ? Help.show("", streams.out())
            : Help.show("", streams.err()).worseOf(ExitStatus.ERROR);
      }
      Command command = Commands.create(words.get(start));
      if (command == null) {
        throw new UsageException(Suggestions.unknown("command", words.get(start), Commands.NAMES));
      }
      name = words.get(start);
      Arguments given = new Arguments(command.syntax(), words.subList(start + 1, words.size()));

      if (global.isOn(Arguments.HELP) || given.isOn(Arguments.HELP)) {
        return Help.show(name, streams.out());
      }
      KernelSetup.checkVariable(streams);
      return command.run(given, streams);
    } catch (UsageException wrong) {
      streams.say(String.valueOf(wrong.getMessage()));
      streams.err().println("Try '" + ("nonet " + name).strip() + " --help'.");
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
      streams.say(Failures.describe(failure));
    }
    return ExitStatus.ERROR;
  }

  /** A file of options may stand in place of the command, and then starts with that. */
  private static List<String> withCommandFromFile(String[] args) {
    List<String> words = new ArrayList<>(Arrays.asList(args));
    List<String> ofFile =
        args.length > 0 && args[0].startsWith("@") ? ArgumentFile.expand(args[0]) : null;
    if (ofFile != null) {
      words.remove(0);
      words.addAll(0, ofFile);
    }
    return words;
  }
}

package dev.nonet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.Status;
import dev.nonet.answer.option.Spelling;
import dev.nonet.answer.option.UsageException;
import dev.nonet.cli.command.Commands;
import dev.nonet.cli.command.Subcommand;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Source;
import dev.nonet.cli.io.Streams;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the command line with picocli, and runs the command or shows the help. */
@Command(
    name = "nonet",
    description = "Solves, explains, rates, generates and prints Sudoku puzzles up to 64x64.",
    synopsisSubcommandLabel = "COMMAND [OPTION...] [INPUT...]",
    footer = {
      "",
      "An INPUT is a file, a puzzle's text or link, or - for standard input, which is",
      "the default. Exit status: 0 all answered; 1 no solution, or not unique; 2 wrong",
      "usage, unreadable input or unwritable output; 3 out of time.",
      "",
      "Examples:",
      "  nonet solve examples/newspaper.txt",
      "  nonet hint --help",
      "  nonet --version"
    })
public final class Arguments {
  private Arguments() {}

  /** Returns the model of all commands, from which the man page and the completion are written. */
  public static CommandLine model() {
    return parser("");
  }

  static Status run(Streams streams, String... args) {
    if (args.length > 0 && args[0].equals("help")) {
      return args.length == 1 ? run(streams, "--help") : run(streams, args[1], "--help");
    }
    CommandLine root = parser(args.length == 0 ? "" : args[0]);
    CommandLine chosen = root;
    try {
      ParseResult parsed = root.parseArgs(args);
      ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
      chosen = last.commandSpec().commandLine();
      PrintWriter out = new PrintWriter(streams.out(), true, UTF_8);
      if (!parsed.unmatched().isEmpty()) {
        // picocli lets it pass beside --help.
        throw new UnmatchedArgumentException(root, parsed.unmatched());
      } else if (parsed.isVersionHelpRequested()) {
        String version = Arguments.class.getPackage().getImplementationVersion();
        out.println("nonet " + Objects.requireNonNullElse(version, "(not packaged)"));
      } else if (parsed.isUsageHelpRequested() || last.isUsageHelpRequested()) {
        chosen.usage(out);
      } else if (chosen.getCommand() instanceof Subcommand command) {
        refuseUnknownOptions(last);
        return command.run(streams);
      } else {
        root.usage(new PrintWriter(streams.err(), true, UTF_8));
        return Status.ERROR;
      }
      return out.checkError() ? Status.ERROR : Status.ANSWERED;
    } catch (ParameterException wrong) {
      return refuse(streams, describe(wrong), wrong.getCommandLine());
    } catch (UsageException wrong) {
      return refuse(streams, String.valueOf(wrong.getMessage()), chosen);
    }
  }

  /** Reading a command's annotations takes time, so the others are left out if one is named. */
  private static CommandLine parser(String first) {
    CommandLine root = new CommandLine(new Arguments());
    root.getCommandSpec()
        .addOption(help())
        .addOption(OptionSpec.builder("-V", "--version").versionHelp(true).hidden(true).build());
    for (String name : Commands.NAMES.contains(first) ? List.of(first) : Commands.NAMES) {
      CommandLine command = new CommandLine(Objects.requireNonNull(Commands.create(name)));
      command
          .getCommandSpec()
          .addOption(help())
          .usageMessage()
          .abbreviateSynopsis(true)
          .sortOptions(false)
          .footerHeading("%nExamples:%n");
      // A puzzle whose blanks are dashes looks like an option.
      root.addSubcommand(name, command.setUnmatchedOptionsArePositionalParams(true));
    }
    return root.setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
  }

  private static OptionSpec help() {
    return OptionSpec.builder("-h", "--help").usageHelp(true).hidden(true).build();
  }

  private static void refuseUnknownOptions(ParseResult parsed) {
    List<String> given = parsed.originalArgs();
    List<String> beforeDashes =
        given.contains("--") ? given.subList(0, given.indexOf("--")) : given;
    for (PositionalParamSpec inputs : parsed.matchedPositionals()) {
      for (String input : inputs.originalStringValues()) {
        if (input.matches("--?[a-zA-Z].*")
            && beforeDashes.contains(input)
            && !Source.isPuzzleText(input)) {
          throw new UnmatchedArgumentException(parsed.commandSpec().commandLine(), List.of(input));
        }
      }
    }
  }

  private static String describe(ParameterException wrong) {
    if (wrong instanceof UnmatchedArgumentException unknown) {
      String word = unknown.getUnmatched().get(0);
      return word.startsWith("-")
          ? Spelling.unknown(
              "option", word, wrong.getCommandLine().getCommandSpec().optionsMap().keySet())
          : Spelling.unknown("command", word, Commands.NAMES);
    }
    return String.valueOf(wrong.getMessage());
  }

  private static Status refuse(Streams streams, String cause, CommandLine command) {
    new Messages(streams.err(), false).say(cause);
    streams.err().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return Status.ERROR;
  }
}

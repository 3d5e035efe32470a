package dev.nonet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.option.Option;
import dev.nonet.cli.argument.HelpModel;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.command.Commands;
import dev.nonet.cli.io.Streams;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;

/** What the program says about itself: its help and its version. */
public final class Help {
  static final Option VERSION = Option.flag("version", "").withAlias("-V");
  static final Syntax PROGRAM =
      Syntax.describedAs(
              "Solves, explains, rates, generates and prints Sudoku puzzles up to 64x64.")
          .withExamples(
              "nonet solve examples/newspaper.txt", "nonet hint --help", "nonet --version")
          .with(VERSION);

  private Help() {}

  static ExitStatus showVersion(Streams streams) {
    String version = Help.class.getPackage().getImplementationVersion();
    return write(
        "nonet " + Objects.requireNonNullElse(version, "(not packaged)") + "\n", streams.out());
  }

  /** Shows the help of a command, or that of the program if there is none of that name. */
  static ExitStatus show(String command, OutputStream out) {
    CommandLine model = model();
    return write(model.getSubcommands().getOrDefault(command, model).getUsageMessage(), out);
  }

  private static ExitStatus write(String text, OutputStream out) {
    PrintWriter writer = new PrintWriter(out, false, UTF_8);
    writer.print(text);
    return writer.checkError() ? ExitStatus.ERROR : ExitStatus.ANSWERED;
  }

  /** Returns the model of all commands, from which the man page and the completion are written. */
  public static CommandLine model() {
    Map<String, Syntax> commands = new LinkedHashMap<>();
    for (String name : Commands.NAMES) {
      commands.put(name, Objects.requireNonNull(Commands.create(name)).syntax());
    }
    return HelpModel.of(PROGRAM, commands);
  }
}

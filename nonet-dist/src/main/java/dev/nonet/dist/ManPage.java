package dev.nonet.dist;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The page nonet(1), in roff. */
final class ManPage {
  private static final String HEAD =
      """
      .TH NONET 1 "" "Nonet %s" "User Commands"
      .nh
      .ad l
      .SH NAME
      nonet \\- solve, explain, rate, generate and print Sudoku puzzles
      .SH SYNOPSIS
      \\fBnonet\\fR \\fICOMMAND\\fR [\\fIOPTION\\fR...] [\\fIINPUT\\fR...]
      .SH DESCRIPTION
      Nonet works on grids up to 64x64, with diagonals and setters' variants.
      An INPUT is a file, the text or link of a puzzle, or \\- for standard input, which is the default.
      Its format is told from its content.
      Answers go to standard output in the order of the input, and messages to standard error.
      .SH COMMANDS
      """;

  private static final String FOOT =
      """
      .SH EXIT STATUS
      .IP 0
      Every puzzle got its answer.
      .IP 1
      A puzzle has no solution, is not unique where that is needed, or left a strategy stuck.
      .IP 2
      Wrong usage, an unreadable input or record, or output that could not be written.
      .IP 3
      Time ran out before a puzzle's answer.
      .SH ENVIRONMENT
      .IP JAVA_HOME
      The JDK to use, 17 or later.
      .IP NONET_JAVA_OPTS
      Options for the JVM, such as \\-Xmx64m.
      .IP NONET_KERNEL
      The code that solves batches of classic puzzles: native, vector or plain.
      By default it is the fastest that runs here. The answers are the same.
      .IP NO_COLOR
      Turns colours off.
      .SH FILES
      .IP $XDG_CACHE_HOME/nonet
      Classes that shorten the start, and a copy of the native kernel. They may be deleted.
      .SH SEE ALSO
      The manual, in the folder docs beside bin.
      """;

  private ManPage() {}

  static String of(CommandLine root, String version) {
    StringBuilder page = new StringBuilder(HEAD.replace("%s", version));
    root.getSubcommands().values().forEach(command -> describe(command.getCommandSpec(), page));
    return page + FOOT;
  }

  private static void describe(CommandSpec command, StringBuilder page) {
    page.append(".SS ").append(command.name()).append('\n');
    page.append(text(command.usageMessage().description()));
    for (OptionSpec option : command.options()) {
      if (!option.hidden()) {
        String value =
            option.arity().max() == 0 ? "" : " \\fI" + escape(option.paramLabel()) + "\\fR";
        page.append(".TP\n\\fB").append(escape(String.join(", ", option.names()))).append("\\fR");
        page.append(value).append('\n').append(text(option.description()));
      }
    }
    page.append(".PP\n.nf\n").append(text(command.usageMessage().footer())).append(".fi\n");
  }

  private static String text(String[] lines) {
    return Stream.of(lines).map(line -> "\\&" + escape(line) + "\n").collect(Collectors.joining());
  }

  private static String escape(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-").replace("^", "\\(ha");
  }
}

package dev.nonet.cli.argument;

import dev.nonet.answer.option.Option;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The commands as picocli's model, from which help, man page and completion are written. */
public final class HelpModel {
  private HelpModel() {}

  /** Takes the program's own syntax, and those of its commands by their names. */
  public static CommandLine of(Syntax program, Map<String, Syntax> commands) {
    CommandSpec root = spec(program).name("nonet");
    root.usageMessage()
        .customSynopsis("nonet COMMAND [OPTION...] [INPUT...]")
        .footerHeading(
            """

            An INPUT is a file, a puzzle's text or link, or - for standard input, which is
            the default. Exit status: 0 all answered; 1 no solution, or not unique; 2 wrong
            usage, unreadable input or unwritable output; 3 out of time.

            Examples:
            """);
    commands.forEach((name, syntax) -> root.addSubcommand(name, spec(syntax)));
    return new CommandLine(root)
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
  }

  private static CommandSpec spec(Syntax syntax) {
    CommandSpec spec = CommandSpec.create();
    spec.usageMessage()
        .description(syntax.description().toArray(String[]::new))
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .footerHeading("%nExamples:%n")
        .footer(syntax.examples().stream().map(line -> "  " + line).toArray(String[]::new));
    if (syntax.takesInputs()) {
      spec.addPositional(
          PositionalParamSpec.builder()
              .paramLabel("INPUT")
              .type(String[].class)
              .index("0..*")
              .description("A file, a puzzle's text or link, or - (the default).")
              .build());
    }
    syntax.with(Arguments.HELP).options().forEach(option -> spec.addOption(spec(option)));
    spec.usageMessage()
        .sectionMap()
        .put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, help -> options(syntax, help));
    return spec;
  }

  private static String options(Syntax syntax, CommandLine.Help help) {
    List<OptionSpec> described = new ArrayList<>(help.commandSpec().options());
    described.removeIf(OptionSpec::hidden);
    Map<String, String> groups = new LinkedHashMap<>();
    syntax
        .groups()
        .forEach(
            (heading, options) -> {
              List<String> flags = options.stream().map(option -> "--" + option.name()).toList();
              described.removeIf(option -> flags.contains(option.longestName()));
              groups.put(heading, String.join(" ", flags));
            });
    return help.optionListExcludingGroups(described) + help.createTextTable(groups);
  }

  private static OptionSpec spec(Option option) {
    List<String> flags = new ArrayList<>(List.of("--" + option.name()));
    flags.addAll(option.aliases());
    flags.sort(Comparator.comparingInt(String::length));
    OptionSpec.Builder spec =
        OptionSpec.builder(flags.toArray(String[]::new))
            .description(option.description())
            .hidden(option.description().isEmpty());
    if (option.takesValue()) {
      // The completion offers the names of files for a Path.
      spec.paramLabel(option.label())
          .type(option.label().equals("FILE") ? Path.class : String.class);
    }
    return spec.build();
  }
}

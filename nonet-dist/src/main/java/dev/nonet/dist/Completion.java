package dev.nonet.dist;

import dev.nonet.answer.Form;
import dev.nonet.answer.print.Printer;
import dev.nonet.format.Format;
import dev.nonet.generate.Symmetry;
import dev.nonet.generate.Variant;
import dev.nonet.logic.Technique;
import dev.nonet.print.Paper;
import dev.nonet.rate.Level;
import dev.nonet.solve.Strategy;
import java.util.List;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The completion script for bash and zsh. The ids are added here, so that no run has to load them.
 */
final class Completion {
  private Completion() {}

  static String of(CommandLine root) {
    for (CommandLine each : root.getSubcommands().values()) {
      CommandSpec command = each.getCommandSpec();
      for (OptionSpec option : List.copyOf(command.options())) {
        List<String> ids = ids(command.name(), option.longestName());
        if (!ids.isEmpty()) {
          command.remove(option).addOption(option.toBuilder().completionCandidates(ids).build());
        }
      }
    }
    return AutoComplete.bash("nonet", root);
  }

  private static List<String> ids(String command, String option) {
    return switch (option) {
      case "--format" -> formats(command);
      case "--from" -> ids(Format.all());
      case "--strategy" -> ids(Strategy.all());
      case "--level" -> ids(Level.all());
      case "--symmetry" -> ids(Symmetry.all());
      case "--variant" -> ids(Variant.all());
      case "--paper" -> ids(Paper.all());
      case "--color" -> List.of("auto", "always", "never");
      case "--technique" ->
          Stream.concat(Technique.families().stream(), ids(Technique.all()).stream())
              .distinct()
              .toList();
      default -> List.of();
    };
  }

  private static List<String> formats(String command) {
    return switch (command) {
      case "print" -> Printer.FORMATS;
      case "bench" -> ids(List.of(Format.PLAIN, Format.CSV));
      case "convert", "generate" -> ids(Format.all().stream().filter(Format::canWrite).toList());
      default -> ids(Form.FORMATS);
    };
  }

  private static List<String> ids(List<?> things) {
    return things.stream().map(String::valueOf).toList();
  }
}

package dev.nonet.dist;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.option.Ids;
import dev.nonet.answer.print.Printer;
import dev.nonet.format.Format;
import dev.nonet.generate.Symmetry;
import dev.nonet.generate.Variant;
import dev.nonet.print.Paper;
import dev.nonet.rate.Level;
import dev.nonet.solve.Strategy;
import java.util.List;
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
      case "--from" -> Ids.of(Format.all());
      case "--strategy" -> Ids.of(Strategy.all());
      case "--level" -> Ids.of(Level.all());
      case "--symmetry" -> Ids.of(Symmetry.all());
      case "--variant" -> Ids.of(Variant.all());
      case "--paper" -> Ids.of(Paper.all());
      case "--chapters" -> List.of("level", "variant");
      case "--color" -> List.of("auto", "always", "never");
      case "--technique" -> Ids.ofTechniques();
      default -> List.of();
    };
  }

  private static List<String> formats(String command) {
    return switch (command) {
      case "print" -> Printer.FORMATS;
      case "bench" -> Ids.of(List.of(Format.PLAIN, Format.CSV));
      case "convert", "generate" -> Ids.of(Format.all().stream().filter(Format::canWrite).toList());
      default -> Ids.of(AnswerFormat.FORMATS);
    };
  }
}

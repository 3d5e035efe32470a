package dev.nonet.cli.command;

import dev.nonet.answer.Form;
import dev.nonet.answer.Narrator;
import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.option.Values;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.steps.Narration;
import dev.nonet.cli.steps.StepPrinter;
import dev.nonet.logic.Explainer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command whose answers are steps. */
abstract class StepCommand extends PuzzleCommand {
  @Option(
      names = {"-t", "--technique"},
      paramLabel = "ID,...",
      split = ",",
      hideParamSyntax = true,
      description =
          "Keep to these, such as x-wing, singles, subsets, fish, wings, uniqueness, chains, als or forcing.")
  List<String> techniques = new ArrayList<>();

  @Option(names = "--grids", description = "Draw the candidates, with each step marked.")
  boolean grids;

  @Option(
      names = "--color",
      paramLabel = "WHEN",
      description = "auto (unless NO_COLOR is set), always or never.")
  String color = "auto";

  final Explainer explainer() {
    return Values.explainer(techniques).withLimits(limits());
  }

  /** Returns null if the steps are wanted as records. */
  final @Nullable Narrator narrator(Streams streams, Form form) {
    boolean inColor =
        switch (color) {
          case "always" -> true;
          case "never" -> false;
          case "auto" ->
              output.file == null
                  && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                  && !"dumb".equals(System.getenv("TERM"))
                  && streams.isTerminal(Streams.OUT);
          default ->
              throw new UsageException("--color takes auto, always or never, not '" + color + "'");
        };
    return form.writesRecords() ? null : new Narration(new StepPrinter(grids, inColor));
  }
}

package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.Narrator;
import dev.nonet.answer.option.Option;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.steps.StepPrinter;
import dev.nonet.cli.steps.TextNarrator;
import org.jspecify.annotations.Nullable;

/** How {@code hint} and {@code explain} show their steps in a terminal. */
final class StepOptions {
  static final Option GRIDS = Option.flag("grids", "Draw the candidates, with each step marked.");
  static final Option COLOR =
      Option.value("color", "WHEN", "auto (unless NO_COLOR is set), always or never.");

  private StepOptions() {}

  /** Returns null if the steps are wanted as records. */
  static @Nullable Narrator narrator(Arguments given, AnswerFormat form, Streams streams) {
    String color = given.text(COLOR, "auto");
    boolean inColor =
        switch (color) {
          case "always" -> true;
          case "never" -> false;
          case "auto" ->
              !given.has(OutputOptions.OUTPUT)
                  && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                  && !"dumb".equals(System.getenv("TERM"))
                  && streams.isTerminal(Streams.OUT);
          default -> throw given.wrong(COLOR, " takes auto, always or never, not '" + color + "'");
        };
    return form.writesRecords()
        ? null
        : new TextNarrator(new StepPrinter(given.isOn(GRIDS), inColor));
  }
}

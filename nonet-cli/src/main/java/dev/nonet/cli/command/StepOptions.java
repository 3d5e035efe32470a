package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.operation.Narrator;
import dev.nonet.answer.option.Option;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.io.Streams;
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
    String color = given.choice(COLOR, "auto", "always", "never");
    boolean inColor = color.equals("auto") ? showsColor(given, streams) : color.equals("always");
    return form.writesRecords() ? null : new TextNarrator(given.isOn(GRIDS), inColor);
  }

  private static boolean showsColor(Arguments given, Streams streams) {
    return !given.has(OutputOptions.OUTPUT)
        && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
        && !"dumb".equals(System.getenv("TERM"))
        && streams.isTerminal(Streams.OUT);
  }
}

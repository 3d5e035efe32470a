package dev.nonet.answer.request;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import java.util.List;

/** What {@code rate} is asked for. */
public record RateRequest(boolean minutes) {
  private static final Option MINUTES =
      Option.flag("minutes", "Also estimate a typical player's time.");

  public static final List<Option> OPTIONS = List.of(MINUTES);

  public static RateRequest read(OptionValues given) {
    return new RateRequest(given.isOn(MINUTES));
  }
}

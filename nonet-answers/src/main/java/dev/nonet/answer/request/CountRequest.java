package dev.nonet.answer.request;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import java.util.List;

/** What {@code count} is asked for. */
public record CountRequest(long limit) {
  private static final long DEFAULT_LIMIT = 1_000_000;
  private static final Option LIMIT =
      Option.value("limit", "N", "Stop at N, and print N+. " + DEFAULT_LIMIT + " by default.");

  public static final List<Option> OPTIONS = List.of(LIMIT);

  public static CountRequest read(OptionValues given) {
    return new CountRequest(given.whole(LIMIT, 1, Long.MAX_VALUE, DEFAULT_LIMIT));
  }
}

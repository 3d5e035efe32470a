package dev.nonet.cli;

import dev.nonet.format.Format;
import dev.nonet.puzzle.Limits;
import dev.nonet.solve.Strategy;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/** Reads the values of options, or throws a {@link UsageException} that says what they take. */
final class Values {
  /** Longer than any run, and still few enough nanoseconds for a long. */
  private static final double MOST_SECONDS = 1e9;

  private Values() {}

  /** Reads a whole number, which may be written like {@code 1e6} or {@code 1_000_000}. */
  static long whole(String option, String text, long least, long most) {
    try {
      BigDecimal number = new BigDecimal(text.replace("_", ""));
      if (number.compareTo(BigDecimal.valueOf(least)) >= 0
          && number.compareTo(BigDecimal.valueOf(most)) <= 0) {
        return number.longValueExact();
      }
    } catch (NumberFormatException | ArithmeticException notWhole) {
      throw new UsageException(option + " takes a whole number, not '" + text + "'");
    }
    String range = most == Long.MAX_VALUE ? least + " up" : least + " to " + most;
    throw new UsageException(option + " takes a number from " + range + ", not " + text);
  }

  static Duration seconds(String option, String text) {
    try {
      double seconds = new BigDecimal(text).doubleValue();
      if (seconds < 0) {
        throw new UsageException(option + " cannot be negative");
      }
      return Duration.ofNanos((long) Math.ceil(Math.min(seconds, MOST_SECONDS) * 1e9));
    } catch (NumberFormatException wrong) {
      throw new UsageException(option + " takes seconds, such as 10 or 0.5, not '" + text + "'");
    }
  }

  /** Reads {@code --timeout}, for which 0 means none. */
  static Limits timeout(String text) {
    Duration time = seconds("--timeout", text);
    return time.isZero() ? Limits.NONE : Limits.NONE.withTime(time);
  }

  static Strategy strategy(String id) {
    for (Strategy strategy : Strategy.all()) {
      if (strategy.id().equalsIgnoreCase(id)) {
        return strategy;
      }
    }
    List<String> ids = Strategy.all().stream().map(Strategy::id).toList();
    throw new UsageException(Spelling.unknown("strategy", id, ids));
  }

  static Format format(String option, String id, List<Format> allowed) {
    Format format = Format.byId(id).orElse(null);
    if (format != null && allowed.contains(format)) {
      return format;
    }
    List<String> ids = allowed.stream().map(Format::id).toList();
    throw new UsageException(
        format == null
            ? Spelling.unknown("format", id, ids)
            : option + " cannot be " + id + " here; choose from " + String.join(", ", ids));
  }
}

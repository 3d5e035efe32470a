package dev.nonet.answer.option;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a user has given for the options of an operation, on the command line or in JSON. A value
 * that does not suit its option throws a {@link UsageException} that says what the option takes.
 */
public abstract class OptionValues {
  /** Longer than any run, and still few enough nanoseconds for a long. */
  private static final double MOST_SECONDS = 1e9;

  /** Returns the value of an option as it was written, or null if it was not given. */
  public abstract @Nullable String text(Option option);

  /** Returns whether a flag is on. */
  public abstract boolean isOn(Option option);

  /** Returns the ids that were given for an option that takes a list. */
  public abstract List<String> ids(Option option);

  protected abstract OptionStyle style();

  /** Returns an option as this user would write it. */
  public final String nameOf(Option option) {
    return style().spell(option.name());
  }

  public final String text(Option option, String otherwise) {
    String text = text(option);
    return text == null ? otherwise : text;
  }

  /** Returns which of some words was given, or the first of them if none was. */
  public final String choice(Option option, String... words) {
    String word = text(option, words[0]);
    for (String known : words) {
      if (known.equalsIgnoreCase(word)) {
        return known;
      }
    }
    String others = String.join(", ", List.of(words).subList(0, words.length - 1));
    throw wrong(
        option, " takes " + others + " or " + words[words.length - 1] + ", not '" + word + "'");
  }

  public final boolean has(Option option) {
    if (option.takesList()) {
      return !ids(option).isEmpty();
    }
    return option.takesValue() ? text(option) != null : isOn(option);
  }

  /** Returns an exception whose message is the option's name followed by these words. */
  public final UsageException wrong(Option option, String words) {
    return new UsageException(nameOf(option) + words);
  }

  /** Returns what is made of an option's value, and blames the option if the library refuses. */
  public final <T> T checked(Option option, Supplier<T> making) {
    try {
      return making.get();
    } catch (IllegalArgumentException refused) {
      throw wrong(option, ": " + refused.getMessage());
    }
  }

  public final void requireNotBoth(Option one, Option other) {
    if (has(one) && has(other)) {
      throw wrong(one, " and " + nameOf(other) + " exclude each other");
    }
  }

  public final void requireOnlyWith(Option option, Option needed) {
    if (has(option) && !has(needed)) {
      throw wrong(option, " goes with " + nameOf(needed));
    }
  }

  /** Reads a whole number, which may be written like {@code 1e6} or {@code 1_000_000}. */
  public final long whole(Option option, long least, long most, long otherwise) {
    String text = text(option);
    if (text == null) {
      return otherwise;
    }
    try {
      if (isSmall(text)) {
        long small = Long.parseLong(text);
        if (small >= least && small <= most) {
          return small;
        }
      }
      BigDecimal number = new BigDecimal(text.replace("_", ""));
      if (number.compareTo(BigDecimal.valueOf(least)) >= 0
          && number.compareTo(BigDecimal.valueOf(most)) <= 0) {
        return number.longValueExact();
      }
    } catch (NumberFormatException | ArithmeticException notWhole) {
      throw wrong(option, " takes a whole number, not '" + text + "'");
    }
    String range = most == Long.MAX_VALUE ? least + " up" : least + " to " + most;
    throw wrong(option, " takes a number from " + range + ", not " + text);
  }

  /** Such a number is read without {@link BigDecimal}, whose loading is a tenth of a short run. */
  private static boolean isSmall(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty() && text.length() <= 9;
  }

  public final Duration seconds(Option option, long otherwise) {
    String text = text(option, Long.toString(otherwise));
    try {
      double seconds = isSmall(text) ? Long.parseLong(text) : new BigDecimal(text).doubleValue();
      if (seconds < 0) {
        throw wrong(option, " cannot be negative");
      }
      return Duration.ofNanos((long) Math.ceil(Math.min(seconds, MOST_SECONDS) * 1e9));
    } catch (NumberFormatException notNumber) {
      throw wrong(option, " takes seconds, such as 10 or 0.5, not '" + text + "'");
    }
  }
}

package dev.nonet.answer.option;

import dev.nonet.format.Format;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.rate.Level;
import dev.nonet.solve.Strategy;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the values of options, or throws a {@link UsageException} that says what they take. */
public final class Values {
  /** Longer than any run, and still few enough nanoseconds for a long. */
  private static final double MOST_SECONDS = 1e9;

  private static final long DEFAULT_LIMIT = 1_000_000;

  private Values() {}

  /** Reads a whole number, which may be written like {@code 1e6} or {@code 1_000_000}. */
  public static long whole(String option, String text, long least, long most) {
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
      throw new UsageException(option + " takes a whole number, not '" + text + "'");
    }
    String range = most == Long.MAX_VALUE ? least + " up" : least + " to " + most;
    throw new UsageException(option + " takes a number from " + range + ", not " + text);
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

  public static Duration seconds(String option, String text) {
    try {
      double seconds = isSmall(text) ? Long.parseLong(text) : new BigDecimal(text).doubleValue();
      if (seconds < 0) {
        throw new UsageException(option + " cannot be negative");
      }
      return Duration.ofNanos((long) Math.ceil(Math.min(seconds, MOST_SECONDS) * 1e9));
    } catch (NumberFormatException wrong) {
      throw new UsageException(option + " takes seconds, such as 10 or 0.5, not '" + text + "'");
    }
  }

  /** Reads {@code --timeout}, for which 0 means none. */
  public static Limits timeout(String text) {
    Duration time = seconds("--timeout", text);
    return time.isZero() ? Limits.NONE : Limits.NONE.withTime(time);
  }

  /** Reads {@code --limit}, a number of solutions. */
  public static long limit(@Nullable String text) {
    return text == null ? DEFAULT_LIMIT : whole("--limit", text, 1, Long.MAX_VALUE);
  }

  public static Strategy strategy(String id) {
    return oneOf("strategy", id, Strategy.all(), Strategy::id);
  }

  public static Level level(String id) {
    return oneOf("level", id, Level.all(), Level::id);
  }

  /** Reads ids of techniques and of their families. */
  public static List<Technique> techniques(List<String> ids) {
    List<Technique> chosen = new ArrayList<>();
    for (String id : ids) {
      List<Technique> named = Technique.named(id.strip().toLowerCase(Locale.ROOT));
      if (named.isEmpty()) {
        List<String> known = new ArrayList<>(Technique.families());
        Technique.all().stream()
            .map(Technique::id)
            .filter(it -> !known.contains(it))
            .forEachOrdered(known::add);
        throw new UsageException(Spelling.unknown("technique", id, known));
      }
      chosen.addAll(named);
    }
    return chosen;
  }

  /** Returns an explainer that keeps to the techniques with these ids, if any are named. */
  public static Explainer explainer(List<String> ids) {
    List<Technique> chosen = techniques(ids);
    return chosen.isEmpty() ? Explainer.create() : Explainer.create().withTechniques(chosen);
  }

  /** Returns the one of the known things that has this id. */
  public static <T> T oneOf(String kind, String id, List<T> known, Function<T, String> idOf) {
    for (T thing : known) {
      if (idOf.apply(thing).equalsIgnoreCase(id.strip())) {
        return thing;
      }
    }
    throw new UsageException(Spelling.unknown(kind, id, known.stream().map(idOf).toList()));
  }

  /** Reads {@code --seed}, or draws one that JSON readers with only doubles can hold. */
  public static long seed(@Nullable String text) {
    return text == null
        ? new SecureRandom().nextLong(1_000_000_000_000_000L)
        : whole("--seed", text, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** Reads {@code --box}. */
  public static Layout boxes(String shape) {
    Matcher sides = Pattern.compile("(\\d{1,6})[xX](\\d{1,6})").matcher(shape);
    if (!sides.matches()) {
      throw new UsageException(
          "--box takes a height and a width, such as 2x3, not '" + shape + "'");
    }
    try {
      return Layout.ofBoxes(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    } catch (IllegalArgumentException wrong) {
      throw new UsageException("--box: " + wrong.getMessage());
    }
  }

  /** Reads the format of puzzles to write: the one named, or else that of the file's extension. */
  public static @Nullable Format puzzleFormat(@Nullable String id, @Nullable Path output) {
    List<Format> writable = Format.all().stream().filter(Format::canWrite).toList();
    if (id != null) {
      return format("--format", id, writable);
    }
    String name = output == null ? "" : output.toString();
    return name.contains(".")
        ? Format.byId(name.substring(name.lastIndexOf('.') + 1))
            .filter(writable::contains)
            .orElse(null)
        : null;
  }

  public static Format format(String option, String id, List<Format> allowed) {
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

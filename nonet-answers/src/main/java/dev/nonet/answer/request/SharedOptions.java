package dev.nonet.answer.request;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The options that mean the same in several operations. */
public final class SharedOptions {
  public static final Option DIAGONALS =
      Option.flag("x", "Both diagonals hold every value too.").withAlias("--X");
  public static final Option BOX = Option.value("box", "HxW", "Boxes are H high and W wide.");
  public static final Option SEED =
      Option.value("seed", "S", "The same seed gives the same puzzles.");
  public static final Option TIMEOUT =
      Option.value("timeout", "SECONDS", "Time for each puzzle: 60 by default, 0 for no limit.");

  public static final int USUAL_SECONDS = 60;

  private SharedOptions() {}

  /** Returns the limits for one puzzle. */
  public static Limits limits(OptionValues given) {
    Duration time = given.seconds(TIMEOUT, USUAL_SECONDS);
    return time.isZero() ? Limits.NONE : Limits.NONE.withTime(time);
  }

  /** Returns the layout that has the boxes asked for, or null if none were. */
  static @Nullable Layout boxes(OptionValues given) {
    String shape = given.text(BOX);
    if (shape == null) {
      return null;
    }
    Matcher sides = Pattern.compile("(\\d{1,6})[xX](\\d{1,6})").matcher(shape);
    if (!sides.matches()) {
      throw given.wrong(BOX, " takes a height and a width, such as 2x3, not '" + shape + "'");
    }
    try {
      return Layout.ofBoxes(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    } catch (IllegalArgumentException wrong) {
      throw given.wrong(BOX, ": " + wrong.getMessage());
    }
  }

  /** Reads the seed, or draws one that JSON readers with only doubles can hold. */
  public static long seed(OptionValues given) {
    return given.has(SEED)
        ? given.whole(SEED, Long.MIN_VALUE, Long.MAX_VALUE, 0)
        : new SecureRandom().nextLong(1_000_000_000_000_000L);
  }
}

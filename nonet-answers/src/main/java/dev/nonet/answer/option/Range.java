package dev.nonet.answer.option;

import java.math.BigDecimal;

/**
 * Numbers from one to another inclusive, as in {@code 4.5-7}, {@code 8-}, {@code -2.3} or {@code
 * 7.2}. An option that is not given stands for all numbers.
 */
public record Range(int lowest, int highest) {
  public static final int NO_END = Integer.MAX_VALUE;

  /** Reads ratings, in tenths. */
  public static Range ofRatings(OptionValues given, Option option) {
    return read(given, option, "\\d{1,2}(\\.\\d0*)?", 1, "4.5-7, 8-, -2.3 or 7.2");
  }

  /** Reads minutes, in tenths. A whole number alone stands for all that are rounded to it. */
  public static Range ofMinutes(OptionValues given, Option option) {
    Range range = read(given, option, "\\d{1,6}(\\.\\d)?", 1, "5-10, 15- or -2.5");
    if (range.highest == 0) {
      throw given.wrong(option, " takes a time above 0");
    }
    return given.text(option, "").matches("\\d+")
        ? new Range(range.lowest - 4, range.highest + 4)
        : range;
  }

  public static Range ofCounts(OptionValues given, Option option) {
    return read(given, option, "\\d{1,4}", 0, "24-30, 30- or 25");
  }

  private static Range read(
      OptionValues given, Option option, String number, int decimals, String examples) {
    String text = given.text(option, "0-");
    if (!text.matches(number + "|" + number + "-(" + number + ")?|-" + number)) {
      throw given.wrong(option, " takes a range, such as " + examples + ", not '" + text + "'");
    }
    String[] ends = text.split("-", -1);
    Range range =
        new Range(end(ends[0], decimals, 0), end(ends[ends.length - 1], decimals, NO_END));
    if (range.lowest > range.highest) {
      throw given.wrong(option, " takes the lower number first, not " + text);
    }
    return range;
  }

  private static int end(String text, int decimals, int ifEmpty) {
    return text.isEmpty() ? ifEmpty : new BigDecimal(text).movePointRight(decimals).intValueExact();
  }

  public boolean contains(int number) {
    return number >= lowest && number <= highest;
  }
}

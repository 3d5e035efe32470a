package dev.nonet.answer.option;

import java.math.BigDecimal;

/** Ratings from one to another inclusive, in tenths. */
public record RatingRange(int lowest, int highest) {
  private static final RatingRange ANY = new RatingRange(0, Integer.MAX_VALUE);

  /**
   * Reads {@code 4.5-7}, {@code 8-}, {@code -2.3} or {@code 7.2}. Without the option, it is all
   * ratings.
   */
  public static RatingRange read(OptionValues given, Option option) {
    String text = given.text(option);
    if (text == null) {
      return ANY;
    }
    String number = "\\d{1,2}(\\.\\d0*)?";
    if (!text.matches(number + "|" + number + "-(" + number + ")?|-" + number)) {
      throw given.wrong(
          option, " takes a range in tenths, such as 4.5-7, 8-, -2.3 or 7.2, not '" + text + "'");
    }
    String[] ends = text.split("-", -1);
    RatingRange range =
        new RatingRange(tenths(ends[0], ANY.lowest), tenths(ends[ends.length - 1], ANY.highest));
    if (range.lowest > range.highest) {
      throw given.wrong(option, " takes the lower rating first, not " + text);
    }
    return range;
  }

  private static int tenths(String text, int ifEmpty) {
    return text.isEmpty() ? ifEmpty : new BigDecimal(text).movePointRight(1).intValueExact();
  }

  public boolean contains(int tenths) {
    return tenths >= lowest && tenths <= highest;
  }
}

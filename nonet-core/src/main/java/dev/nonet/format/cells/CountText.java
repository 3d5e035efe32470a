package dev.nonet.format.cells;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.text.Characters;
import java.util.List;

/** Says why a number of cells makes no puzzle. */
public final class CountText {
  private static final int[] COMMON_SIZES = {4, 6, 9, 12, 16, 25};

  static final String ROUNDED =
      "has only zeros after its 15th digit, so a spreadsheet has probably rounded it";

  private CountText() {}

  /** Returns whether a long number has a few givens in 15 digits near its start, and no more. */
  static boolean isRounded(String text) {
    int first = 0;
    int end = text.length();
    while (first < end && text.charAt(first) == '0') {
      first++;
    }
    while (first < end && text.charAt(end - 1) == '0') {
      end--;
    }
    return first <= 9
        && end - first <= 15
        && text.length() - Characters.count('0', text) > 1
        && text.length() > 30
        && Characters.isNumber(text);
  }

  /** Returns the size that so many cells were most likely meant to fill. */
  public static int nearestSize(int cells) {
    for (int size : COMMON_SIZES) {
      if (Math.abs(cells - size * size) <= (size == 9 ? 32 : size / 2)) {
        return size;
      }
    }
    return cells < 81 ? 9 : Math.min(64, (int) Math.round(Math.sqrt(cells)));
  }

  public static String of(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns the problem of a puzzle or solution on one line, whose text has so many cells. */
  public static String problem(String what, String text, int cells, int size) {
    if (isScientific(text)) {
      return what
          + " is "
          + Characters.excerpt(text)
          + ", a number in scientific notation: a spreadsheet rounded it, and its digits are lost";
    }
    int missing = size * size - cells;
    String problem =
        "%s has %s; a %s needs %s"
            .formatted(what, of(cells, "cell"), CellParser.square(size), size * size);
    boolean stripped = Characters.isNumber(text) && text.charAt(0) != '0' && text.indexOf('0') > 0;
    return stripped && missing > 0 && missing < 3 * size
        ? problem + ", so a spreadsheet has probably dropped " + of(missing, "leading zero")
        : problem;
  }

  /** Knows {@code 8.3E+80}, with a decimal point or comma. */
  public static boolean isScientific(String text) {
    int e = Math.max(text.indexOf('E'), text.indexOf('e'));
    if (e < 1 || text.length() > 30 || text.length() - e < 3) {
      return false;
    }
    boolean signed = text.charAt(e + 1) == '+';
    String exponent = text.substring(e + (signed ? 2 : 1));
    boolean fraction = e > 2 && ".,".indexOf(text.charAt(1)) >= 0;
    String digits = fraction ? text.charAt(0) + text.substring(2, e) : text.substring(0, e);
    // Without its sign, 1.2E34 may as well be cells of a 16x16, so it must be the size of a 9x9.
    boolean large =
        signed
            ? exponent.length() > 1 && exponent.charAt(0) != '0'
            : fraction && List.of("78", "79", "80").contains(exponent);
    return large && Characters.isNumber(exponent) && Characters.isNumber(digits);
  }

  /** Returns the number that the text spells, or throws. */
  public static int parse(String text) {
    if (!Characters.isNumber(text) || text.length() > 9) {
      throw new PuzzleFormatException(
          "'" + Characters.excerpt(text) + "' is not a whole number of up to nine digits");
    }
    return Integer.parseInt(text);
  }
}

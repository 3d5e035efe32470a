package dev.nonet.format.cells;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.text.Characters;
import java.util.List;
import java.util.regex.Pattern;

/** Says why a number of cells makes no puzzle. */
public final class CountText {
  /** The sizes that are believed where a size must be guessed. */
  public static final List<Integer> USUAL_SIZES = List.of(4, 6, 9, 12, 16, 25);

  /** Without its sign, 1.2E34 may as well be cells of a 16x16, so it must be the size of a 9x9. */
  private static final Pattern SCIENTIFIC =
      Pattern.compile("(\\d+|\\d[.,]\\d+)[eE]\\+[1-9]\\d+|\\d[.,]\\d+[eE](78|79|80)");

  private static final Pattern ZEROS_AFTER_15 = Pattern.compile("0{0,9}[1-9]\\d{0,13}[1-9]0*");

  static final String ROUNDED =
      "has only zeros after its 15th digit, so a spreadsheet has probably rounded it";

  private CountText() {}

  /** Returns whether a long number has a few givens in 15 digits near its start, and no more. */
  static boolean isRounded(String text) {
    return text.length() > 30 && ZEROS_AFTER_15.matcher(text).matches();
  }

  /** Returns the size that so many cells were most likely meant to fill. */
  public static int nearestSize(int cells) {
    for (int size : USUAL_SIZES) {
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
      return "%s is %s, a number in scientific notation: a spreadsheet rounded it, and its digits are lost"
          .formatted(what, Characters.excerpt(text));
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
    return text.length() <= 30 && SCIENTIFIC.matcher(text).matches();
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

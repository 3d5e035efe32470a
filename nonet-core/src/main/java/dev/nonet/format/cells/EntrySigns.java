package dev.nonet.format.cells;

import dev.nonet.format.text.Characters;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The plus that makes a digit a player's entry, as in HoDoKu's {@code 53+4.7}. Other texts use a
 * plus as a bar or as a blank.
 */
final class EntrySigns {
  /** After an E, a plus belongs to an exponent. */
  private static final Pattern SIGN = Pattern.compile("(?<![eE])\\+(?=[1-9])");

  private static final Pattern DIGIT = Pattern.compile("\\+?\\d");

  private EntrySigns() {}

  /** Returns whether the pluses of a line are such signs, as far as it alone can tell. */
  static boolean areIn(String text) {
    if (without(text).contains("+") || (Tokens.arePlusesBars(text) && !text.contains("|"))) {
      return false;
    }
    long digits = text.chars().filter(Characters::isDigit).count();
    boolean leavesNoBlank = digits == 9 || digits == 81;
    return leavesNoBlank || Tokens.delimiter(text) != 0 || !Tokens.mayHavePlusBlanks(text);
  }

  /** Returns whether a puzzle's line has a plus before a digit, and not just between its rows. */
  static boolean mayBeIn(String text) {
    boolean partsRows = Tokens.arePlusesBars(text) && Characters.count('+', text) > 2;
    return !partsRows && SIGN.matcher(text).find();
  }

  static String without(String text) {
    return SIGN.matcher(text).replaceAll("");
  }

  /** Puts the signs of a text back on the cells that were read without them. */
  static List<String> restore(List<String> cells, String text) {
    List<String> digits = DIGIT.matcher(text).results().map(MatchResult::group).toList();
    List<String> signed = new ArrayList<>();
    int digit = 0;
    for (String cell : cells) {
      // Before a list of candidates, a plus only points at the cell.
      boolean isValue = Characters.isNumber(cell) && cell.length() <= (cells.size() > 9 ? 2 : 1);
      boolean hasSign = digit < digits.size() && digits.get(digit).startsWith("+");
      signed.add(isValue && hasSign ? "+" + cell : cell);
      digit += (int) cell.chars().filter(Characters::isDigit).count();
    }
    return signed;
  }
}

package dev.nonet.format.fields;

import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.Row;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Layout;
import java.util.Collections;
import java.util.List;

/**
 * Tells the word that is a puzzle from ids, ratings and solutions, where no name says which it is.
 */
public final class PuzzleWords {
  /** The cells of a 4x4. A shorter word is an id or a count. */
  public static final int SHORTEST = 16;

  private PuzzleWords() {}

  /** Returns whether a field is meant as a puzzle, sound or not. */
  public static boolean looksLikePuzzle(String value) {
    int length = length(value);
    return length > Layout.maxSize()
        || RuleText.startInLine(value) >= 0
        || value.startsWith("empty ")
        || CountText.isScientific(value)
        || (length >= SHORTEST && hasBlanks(value) && Row.of(value, null).kind() == Row.Kind.CELLS);
  }

  /**
   * Returns whether a word can hardly be anything but an unfinished puzzle, as a hash or a long
   * number can.
   */
  public static boolean isSurelyPuzzle(String word) {
    int length = length(word);
    int dots = Characters.count('.', word) + Characters.count('_', word);
    boolean digits = Characters.isNumber(word.replace('.', '0').replace('_', '0'));
    if (length > Layout.maxSize()) {
      return 8 * (digits ? dots + Characters.count('0', word) : dots) > length;
    }
    return length >= SHORTEST && CellParser.side(length) > 0 && digits && 4 * dots >= length;
  }

  /** Drops quotes and brackets, and a name before {@code =} where a long word follows. */
  public static String unquoted(String word) {
    int from = word.length() - word.indexOf('=') > Layout.maxSize() ? word.indexOf('=') + 1 : 0;
    int to = word.length();
    while (from < to && "\"'[(=".indexOf(word.charAt(from)) >= 0) {
      from++;
    }
    while (from < to && "\"'])".indexOf(word.charAt(to - 1)) >= 0) {
      to--;
    }
    return word.substring(from, to);
  }

  /** Returns the length of a word that may be cells, and 0 for a ruler, a path or a sentence. */
  public static int length(String word) {
    int foreign = 0;
    int signs = 0;
    boolean any = false;
    for (int at = 0; at < word.length(); at++) {
      char character = word.charAt(at);
      boolean symbol = Character.isLetterOrDigit(character) || Character.isSurrogate(character);
      if (character == ' ' || character == '/') {
        return 0;
      }
      any |= symbol;
      if (character == '+' && at + 1 < word.length() && Characters.isDigit(word.charAt(at + 1))) {
        signs++; // of a player's entry
      } else if (!symbol && !Characters.isBlankMark(character)) {
        foreign++;
      }
    }
    int length = word.codePointCount(0, word.length()) - signs;
    boolean emptyGrid = Characters.isRunOf('.', word) && CellParser.side(length) > 0;
    return (any || emptyGrid) && 16 * foreign < length ? length : 0;
  }

  public static boolean hasBlanks(String word) {
    return Characters.containsAny(word, "._*-?")
        || (word.length() <= 81
            ? Characters.containsAny(word, "0") || isDigitsAndX(word)
            : 8 * Characters.count('0', word) > word.length());
  }

  private static boolean isDigitsAndX(String word) {
    return !Characters.isNumber(word)
        && Characters.isNumber(word.replace('x', '0').replace('X', '0'));
  }

  /** Returns the column of the puzzle. A damaged one goes before a full grid, its solution. */
  public static int puzzleColumn(List<String> columns) {
    List<Integer> lengths = columns.stream().map(PuzzleWords::length).toList();
    int full = Collections.max(lengths);
    int longest = lengths.indexOf(full);
    int best = longest;
    int bestRank = 0;
    for (int index = 0; index < columns.size(); index++) {
      int rank = rank(columns.get(index), full, index < longest);
      if (rank > bestRank) {
        best = index;
        bestRank = rank;
      }
    }
    return best;
  }

  private static int rank(String column, int full, boolean before) {
    int length = length(column);
    if (length >= SHORTEST && 10 * length >= 9 * full && hasBlanks(column)) {
      return CellParser.side(length) > 0 ? 4 : 3;
    }
    boolean cutShort =
        3 * length > full
            && hasBlanks(column)
            && Row.of(column, null).kind() == Row.Kind.CELLS
            && !Row.of(column, null).hasLetters();
    if (cutShort || CountText.isScientific(column)) {
      return 2;
    }
    return column.isEmpty() && before ? 1 : 0;
  }

  /** Returns the first other column that is about as long as the puzzle and no puzzle, or -1. */
  public static int solutionColumn(List<String> columns, int puzzle) {
    int wanted = Math.max(SHORTEST, length(columns.get(puzzle)));
    for (int index = 0; index < columns.size(); index++) {
      String column = columns.get(index);
      boolean sized =
          10 * length(column) >= 9 * wanted
              && 9 * Characters.count('.', column) < column.length()
              && 9 * Characters.count('0', column) <= column.length();
      if (index != puzzle && (sized || CountText.isScientific(column))) {
        return index;
      }
    }
    return -1;
  }
}

package dev.nonet.format.grid;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.OneLine;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line on which a puzzle is one word among others: a solution, a rating, an id, a comment. With
 * no header to go by, the puzzle is the grid-sized word that has blanks.
 */
public final class AnnotatedLine {
  private static final int SHORTEST = 16;
  private static final int LONGEST_ROW = 64;

  private final List<String> columns;
  private final String comment;
  private final int longest;

  private AnnotatedLine(List<String> columns, String comment) {
    this.columns = columns;
    this.comment = comment;
    int most = 0;
    for (String column : columns) {
      most = Math.max(most, length(column));
    }
    this.longest = most;
  }

  /** Returns the line taken apart, or null unless it has a word that is meant as a puzzle. */
  public static @Nullable AnnotatedLine of(String text) {
    if (text.length() < SHORTEST && !CountText.isScientific(text)) {
      return null;
    }
    int hash = text.indexOf('#');
    String body = hash < 0 ? text : text.substring(0, hash);
    AnnotatedLine line =
        new AnnotatedLine(columns(body), hash < 0 ? "" : text.substring(hash + 1).strip());
    return line.holdsPuzzle(body) ? line : null;
  }

  private boolean holdsPuzzle(String body) {
    if (longest > LONGEST_ROW) {
      return true;
    }
    int others = 0;
    boolean found = false;
    for (String column : columns) {
      if (CountText.isScientific(column) && column.indexOf('+') > 0) {
        return true;
      }
      others += column.isEmpty() ? 0 : 1;
      found |=
          length(column) >= SHORTEST
              && CellParser.side(length(column)) > 0
              && hasBlanks(column)
              && Row.of(column, null).kind() == Row.Kind.CELLS;
    }
    // Alone, such a word may be a row of a larger grid; among many, a group of pencil marks.
    return found && others > 1 && others < SHORTEST && body.indexOf('|') < 0;
  }

  /** Splits at the line's delimiter, and then a column with a long word in it at its spaces. */
  private static List<String> columns(String body) {
    char delimiter = Tokens.delimiter(body);
    List<String> columns = new ArrayList<>();
    for (String part : Tokens.split(body, delimiter == 0 ? '\n' : delimiter)) {
      List<String> words = new ArrayList<>();
      boolean anyLong = false;
      for (String word :
          Tokens.split(part.replace(':', ' ').replace('|', ' ').replace('\t', ' '), ' ')) {
        String bare = unquoted(word);
        anyLong |= length(bare) >= SHORTEST;
        if (!bare.isEmpty()) {
          words.add(bare);
        }
      }
      columns.addAll(anyLong ? words : List.of(unquoted(part.strip())));
    }
    return columns;
  }

  /** Drops quotes and brackets, and a name before {@code =} where a long word follows. */
  public static String unquoted(String word) {
    int from = word.length() - word.indexOf('=') > LONGEST_ROW ? word.indexOf('=') + 1 : 0;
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
    boolean any = false;
    for (int at = 0; at < word.length(); at++) {
      char character = word.charAt(at);
      boolean symbol = Character.isLetterOrDigit(character) || Character.isSurrogate(character);
      if (character == ' ' || character == '/') {
        return 0;
      }
      any |= symbol;
      foreign += symbol || Characters.isBlankMark(character) ? 0 : 1;
    }
    int length = word.codePointCount(0, word.length());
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

  public EntryBuilder read(long number, ReadOptions options) {
    EntryBuilder record = new EntryBuilder(number, Format.LINE);
    int puzzle = puzzleColumn(columns);
    int solution = solutionColumn(columns, puzzle);
    String text = columns.get(puzzle);
    int wanted = solution < 0 ? 0 : CellParser.side(length(columns.get(solution)));
    if (wanted > 0 && length(text) < wanted * wanted) {
      record.fail(CountText.problem("the puzzle", text, text.length(), wanted));
    } else {
      OneLine.read(record, text, options);
    }
    for (int index = 0; index < columns.size(); index++) {
      String column = columns.get(index);
      if (index == solution) {
        StatedSolutions.state(record, column);
      } else if (index != puzzle && isSecondPuzzle(column, text)) {
        record.fail("the line holds more than one puzzle; put each on a line of its own");
      } else if (index != puzzle && !column.isEmpty()) {
        record.fields().add(field(index, column));
      }
    }
    if (!comment.isEmpty()) {
      record.fields().add(Field.ofText("comment", comment));
    }
    return record;
  }

  private static boolean isSecondPuzzle(String column, String first) {
    return length(column) == first.length() && hasBlanks(column);
  }

  private static Field field(int index, String column) {
    int equals = column.indexOf('=');
    return equals > 0 && Character.isLetter(column.charAt(0))
        ? Field.ofText(column.substring(0, equals), column.substring(equals + 1))
        : Field.ofText("column" + (index + 1), column);
  }

  /** Returns the column of the puzzle. A damaged one goes before a full grid, its solution. */
  public static int puzzleColumn(List<String> columns) {
    int longest = 0;
    for (int index = 0; index < columns.size(); index++) {
      longest = length(columns.get(index)) > length(columns.get(longest)) ? index : longest;
    }
    int full = length(columns.get(longest));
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

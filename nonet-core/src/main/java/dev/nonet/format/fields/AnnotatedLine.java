package dev.nonet.format.fields;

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
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line on which a puzzle is one word among others: a solution, a rating, an id, a comment. With
 * no header to go by, the puzzle is the grid-sized word that has blanks.
 */
public final class AnnotatedLine {
  static final String SEVERAL_PUZZLES =
      "the line holds more than one puzzle; put each on a line of its own";

  /** A shorter word may be an id, or a row with a remark. */
  private static final int SHORTEST_CUT_OFF = 28;

  private final List<String> columns;
  private final String body;
  private final String comment;

  private AnnotatedLine(String body, String comment) {
    this.columns = columns(body);
    this.body = body;
    this.comment = comment;
  }

  /** Returns the line taken apart, or null unless it has a word that is meant as a puzzle. */
  public static @Nullable AnnotatedLine of(String text) {
    if (text.length() < PuzzleWords.SHORTEST && !CountText.isScientific(text)) {
      return null;
    }
    int hash = text.indexOf('#');
    String body = hash < 0 ? text : text.substring(0, hash);
    AnnotatedLine line = new AnnotatedLine(body, hash < 0 ? "" : text.substring(hash + 1).strip());
    return line.holdsPuzzle() ? line : null;
  }

  private boolean holdsPuzzle() {
    int others = 0;
    boolean found = false;
    for (String column : columns) {
      int length = PuzzleWords.length(column);
      boolean rounded = column.indexOf('+') > 0 && CountText.isScientific(column);
      if (length > Layout.maxSize() || rounded || isCutOff(column)) {
        return true;
      }
      others += column.isEmpty() ? 0 : 1;
      found |=
          length >= PuzzleWords.SHORTEST
              && CellParser.side(length) > 0
              && PuzzleWords.hasBlanks(column)
              && Row.of(column, null).kind() == Row.Kind.CELLS;
    }
    // Alone, such a word may be a row of a larger grid; among many, a group of pencil marks.
    return found && others > 1 && others < PuzzleWords.SHORTEST && body.indexOf('|') < 0;
  }

  /** Knows the start of a 9x9 beside a word, which no row of a grid is. */
  private boolean isCutOff(String column) {
    int blanks = Characters.count('.', column) + Characters.count('0', column);
    return column.length() >= SHORTEST_CUT_OFF
        && 2 * blanks >= column.length()
        && column.length() - blanks > 3
        && Characters.isNumber(column.replace('.', '0'))
        && body.matches(".*\\p{L}\\p{Ll}{2}.*");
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
        String bare = PuzzleWords.unquoted(word);
        anyLong |= PuzzleWords.length(bare) >= PuzzleWords.SHORTEST;
        if (!bare.isEmpty()) {
          words.add(bare);
        }
      }
      columns.addAll(anyLong ? words : List.of(PuzzleWords.unquoted(part.strip())));
    }
    return columns;
  }

  EntryBuilder read(long number, ReadOptions options) {
    EntryBuilder record = new EntryBuilder(number, Format.LINE);
    int puzzle = PuzzleWords.puzzleColumn(columns);
    int solution = PuzzleWords.solutionColumn(columns, puzzle);
    String text = columns.get(puzzle);
    int wanted = solution < 0 ? 0 : CellParser.side(PuzzleWords.length(columns.get(solution)));
    if (wanted > 0 && PuzzleWords.length(text) < wanted * wanted) {
      record.fail(CountText.problem("the puzzle", text, text.length(), wanted));
    } else {
      OneLine.read(record, text, options);
    }
    for (int index = 0; index < columns.size(); index++) {
      String column = columns.get(index);
      if (index == solution && UnnamedFields.regionsIn(record, column) == null) {
        StatedSolutions.state(record, column);
      } else if (index != puzzle && isSecondPuzzle(column, text)) {
        record.fail(SEVERAL_PUZZLES);
      } else if (index != puzzle && !column.isEmpty() && !apply(record, column)) {
        record.fields().add(field(index, column));
      }
    }
    if (!record.fields().isEmpty()) {
      // A rule or a game ID may span columns, so they are looked through as one text.
      String rest = body.replace(text, text.isEmpty() ? "" : " ");
      record.noteProse(number, solution < 0 ? rest : rest.replace(columns.get(solution), " "));
    }
    if (!comment.isEmpty()) {
      record.fields().add(Field.ofText("comment", comment));
    }
    return record;
  }

  /** Applies a column that is a rule. A word of a phrase, such as {@code no diagonals}, is none. */
  private boolean apply(EntryBuilder record, String column) {
    for (String part : Tokens.split(body, Tokens.delimiter(body))) {
      if (PuzzleWords.unquoted(part.strip()).equals(column)) {
        return UnnamedFields.apply(record, column);
      }
    }
    return UnnamedFields.regionsIn(record, column) != null && UnnamedFields.apply(record, column);
  }

  private static boolean isSecondPuzzle(String column, String first) {
    return (PuzzleWords.length(column) == first.length() && PuzzleWords.hasBlanks(column))
        || PuzzleWords.isSurelyPuzzle(column);
  }

  private static Field field(int index, String column) {
    int equals = column.indexOf('=');
    return equals > 0 && Character.isLetter(column.charAt(0))
        ? Field.ofText(column.substring(0, equals), column.substring(equals + 1))
        : Field.ofText("column" + (index + 1), column);
  }
}

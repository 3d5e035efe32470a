package dev.nonet.format.table;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.fields.PuzzleWords;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.InputLine;
import dev.nonet.format.text.TextInput;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the header of a table. It needs no library, so the core alone can say which one is
 * missing.
 */
final class CsvHeader {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

  /** How far below a header its first sound row may stand, if no name tells of a puzzle. */
  private static final int MAX_LINES_TO_PUZZLE = 32;

  private CsvHeader() {}

  static char separator(String text) {
    char delimiter = Tokens.delimiter(text);
    return delimiter != 0 ? delimiter : text.indexOf('|') > 0 ? '|' : ',';
  }

  /** Returns the fields of a line, near enough for telling what it is. */
  private static List<String> roughly(String text, char separator) {
    List<String> fields = Tokens.split(text, separator);
    fields.replaceAll(field -> PuzzleWords.unquoted(field.strip()));
    return fields;
  }

  /** Returns whether the line is a header: names, above a row that bears them out. */
  static boolean isAt(ReadContext context, InputLine line, boolean forced) throws IOException {
    char separator = separator(line.text());
    if (line.isOverlong() || (!forced && line.text().indexOf(separator) < 0)) {
      return false;
    }
    List<String> names = roughly(line.text(), separator);
    boolean puzzle = names.stream().anyMatch(FieldRoles::namesPuzzle);
    refuseListOfCells(names);
    if (names.stream().noneMatch(CsvHeader::isWord)
        || names.stream().anyMatch(PuzzleWords::looksLikePuzzle)
        || isRecord(context, line, puzzle)) {
      return false;
    }
    if (puzzle && forced) {
      return true;
    }
    InputLine below = lineBelow(context.input(), separator);
    if (below == null) {
      return false;
    }
    List<String> row = roughly(below.text(), separator);
    boolean hasQuotes = below.text().contains("\"");
    boolean opensField = hasQuotes || PuzzleWords.looksLikePuzzle(row.get(0));
    // Quotes may hide separators or a line's end, and then the fields do not match the names.
    boolean isTable =
        row.size() > names.size() || names.stream().anyMatch(FieldRoles::namesSolution);
    return isRowOf(row, names, puzzle)
        || (puzzle && opensField && isTable)
        || hasPuzzleBelow(context.input(), line, separator);
  }

  /**
   * Returns whether some column has a puzzle below its name, in rows that match the header once
   * their quotes are heeded. Damaged rows may come first, but a word above the puzzle is the true
   * header, and this line a title.
   */
  private static boolean hasPuzzleBelow(TextInput input, InputLine header, char separator)
      throws IOException {
    List<String> names = heedingQuotes(header.text(), separator);
    BitSet columns = new BitSet();
    columns.set(0, names.size());
    String text = "";
    for (int index = 1; index <= MAX_LINES_TO_PUZZLE && !columns.isEmpty(); index++) {
      InputLine line = input.peek(index);
      if (line == null || line.isOverlong()) {
        return false;
      }
      text = text.isEmpty() ? line.text() : text + " " + line.text();
      if (Characters.count('"', text) % 2 == 1) {
        continue;
      }
      List<String> row = heedingQuotes(text, separator);
      if (!isEmpty(text, separator)) {
        if (row.size() != names.size() || isCells(row)) {
          return false;
        }
        if (columns.stream().mapToObj(row::get).anyMatch(PuzzleWords::looksLikePuzzle)) {
          return isRowOf(row, names, false);
        }
        IntStream.range(0, row.size()).filter(at -> isWord(row.get(at))).forEach(columns::clear);
      }
      text = "";
    }
    return false;
  }

  private static List<String> heedingQuotes(String text, char separator) {
    return roughly(
        QUOTED
            .matcher(text)
            .replaceAll(quoted -> Matcher.quoteReplacement(quoted.group().replace(separator, ' '))),
        separator);
  }

  private static boolean isCells(List<String> row) {
    return row.size() > 3 && row.stream().allMatch(field -> field.length() <= 2);
  }

  /** Refuses a table of row, column and value, whose rows would pass for those of 3x3 grids. */
  private static void refuseListOfCells(List<String> names) {
    if (names.size() <= 4
        && String.join(",", names)
            .matches("(?i)(id,|,)?row,col(umn)?,(val(ue)?|digit|num(ber)?)")) {
      throw new PuzzleFormatException(
          "the table lists cells by row and column, which is not read; save them as a grid");
    }
  }

  private static boolean isWord(String name) {
    return name.length() > 1
        && Character.isLetter(name.charAt(0))
        && Character.isLetter(name.charAt(1))
        && !Tokens.cell(name).equals(".");
  }

  /** Game IDs and rules have commas too, though a column may be called {@code diagonals}. */
  private static boolean isRecord(ReadContext context, InputLine line, boolean namesPuzzle) {
    String text = line.text().strip();
    return !namesPuzzle
        && (context.registry().announcedBy(text) != null || RuleText.startsWithRule(text));
  }

  private static boolean isRowOf(List<String> row, List<String> names, boolean named) {
    boolean cells = isCells(row) && names.stream().noneMatch(FieldRoles::namesSolution);
    if (row.size() < 2 || cells || row.stream().anyMatch(FieldRoles::namesPuzzle)) {
      return false;
    }
    if (named) {
      return row.size() == names.size()
          || row.stream().anyMatch(PuzzleWords::looksLikePuzzle)
          || row.stream()
              .anyMatch(field -> field.length() > 8 && Row.of(field, null).kind() == Row.Kind.CELLS)
          || row.size() > 2 * names.size();
    }
    return row.size() == names.size()
        && !names.get(names.size() - 1).isEmpty()
        && row.stream().anyMatch(PuzzleWords::looksLikePuzzle);
  }

  private static @Nullable InputLine lineBelow(TextInput input, char separator) throws IOException {
    for (int index = 1; index < 8; index++) {
      InputLine line = input.peek(index);
      if (line == null || !(isEmpty(line.text(), separator) || line.text().startsWith("# "))) {
        return line;
      }
    }
    return null;
  }

  static boolean isEmpty(String text, char separator) {
    return text.chars()
        .allMatch(
            unit ->
                unit == separator
                    || unit == '"'
                    || unit == '\u001A'
                    || Character.isWhitespace(unit));
  }
}

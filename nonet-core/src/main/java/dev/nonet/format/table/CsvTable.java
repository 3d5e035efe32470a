package dev.nonet.format.table;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.grid.AnnotatedLine;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.InputLine;
import dev.nonet.format.text.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table from its header to the end of the input. It finds where each record ends before the
 * CSV parser sees it, so that a quote left open spoils only its own line.
 */
public final class CsvTable implements RecordSource {
  private enum Quotes {
    CLOSED,
    OPEN,
    /**
     * Text follows a closing quote, which therefore was rather the opening one of another field.
     */
    STRAY
  }

  private final TextInput input;
  private final ReadOptions options;
  private final DataSyntax syntax = DataSyntax.load(Format.CSV);
  private char separator;
  private List<String> header = List.of();
  private @Nullable FieldRoles keys;

  public CsvTable(TextInput input, InputLine header, ReadOptions options) throws IOException {
    this.input = input;
    this.options = options;
    readHeader(header);
  }

  private void readHeader(InputLine line) throws IOException {
    separator = separator(line.text());
    header = new ArrayList<>(syntax.parseCsv(line.raw().replace("\uFEFF", ""), separator));
    header.replaceAll(String::strip);
    keys = null;
    input.take(1);
  }

  private static char separator(String text) {
    char delimiter = Tokens.delimiter(text);
    return delimiter != 0 ? delimiter : text.indexOf('|') > 0 ? '|' : ',';
  }

  /** Returns the fields of a line, near enough for telling what it is. */
  private static List<String> roughly(String text, char separator) {
    List<String> fields = Tokens.split(text, separator);
    fields.replaceAll(field -> AnnotatedLine.unquoted(field.strip()));
    return fields;
  }

  /** Returns whether the line is a header: names, above a row that bears them out. */
  public static boolean starts(TextInput input, InputLine line, boolean forced) throws IOException {
    char separator = separator(line.text());
    if (line.isOverlong() || (!forced && line.text().indexOf(separator) < 0)) {
      return false;
    }
    List<String> names = roughly(line.text(), separator);
    boolean puzzle = names.stream().anyMatch(FieldRoles::namesPuzzle);
    boolean words =
        names.stream()
            .anyMatch(
                name ->
                    name.length() > 1
                        && Character.isLetter(name.charAt(0))
                        && Character.isLetter(name.charAt(1))
                        && !Tokens.cell(name).equals("."));
    if (!words || names.stream().anyMatch(FieldRoles::looksLikePuzzle)) {
      return false;
    }
    if (puzzle && forced) {
      return true;
    }
    InputLine below = lineBelow(input, separator);
    if (below == null) {
      return false;
    }
    List<String> row = roughly(below.text(), separator);
    boolean opensField = below.text().contains("\"") || FieldRoles.looksLikePuzzle(row.get(0));
    return isRowOf(row, names, puzzle)
        || (puzzle && opensField && names.stream().anyMatch(FieldRoles::namesSolution));
  }

  private static boolean isRowOf(List<String> row, List<String> names, boolean named) {
    boolean cells =
        row.size() > 3
            && row.stream().allMatch(field -> field.length() <= 2)
            && names.stream().noneMatch(FieldRoles::namesSolution);
    if (row.size() < 2 || cells || row.stream().anyMatch(FieldRoles::namesPuzzle)) {
      return false;
    }
    if (named) {
      return row.size() == names.size()
          || row.stream().anyMatch(FieldRoles::looksLikePuzzle)
          || row.stream()
              .anyMatch(field -> field.length() > 8 && Row.of(field, null).kind() == Row.Kind.CELLS)
          || row.size() > 2 * names.size();
    }
    return row.size() == names.size()
        && !names.get(names.size() - 1).isEmpty()
        && row.stream().anyMatch(FieldRoles::looksLikePuzzle);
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

  private static boolean isEmpty(String text, char separator) {
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      if (character != separator
          && character != '"'
          && !Character.isWhitespace(character)
          && character != '\u001A') {
        return false;
      }
    }
    return true;
  }

  @Override
  public @Nullable EntryBuilder next() throws IOException {
    for (InputLine line = input.peek(0); line != null; line = input.peek(0)) {
      if (line.isOverlong()) {
        input.take(1);
        return new EntryBuilder(line.number(), Format.CSV)
            .fail("the line is longer than " + TextInput.MAX_RECORD_IN_WORDS);
      }
      if (isEmpty(line.raw(), separator)
          || line.raw().startsWith("```")
          || (line.raw().startsWith("#") && !isRecord(line))) {
        input.take(1);
        continue;
      }
      EntryBuilder record = read(line);
      if (record != null) {
        return record;
      }
    }
    return null;
  }

  /** Returns null for another header, as where files are joined. */
  private @Nullable EntryBuilder read(InputLine line) throws IOException {
    EntryBuilder record = new EntryBuilder(line.number(), Format.CSV);
    int lines = linesOfRecord(line);
    String text = lines > 1 ? joined(lines) : line.raw();
    try {
      if (lines == 0) {
        throw new PuzzleFormatException("a quote is not closed");
      }
      List<Field> fields = named(syntax.parseCsv(text, separator));
      FieldRoles parts =
          keys == null || keys.puzzle() < 0
              ? new FieldRoles(fields.subList(0, header.size()))
              : keys;
      parts.read(record, fields, options);
      if (record.problem() != null
          && roughly(line.text(), separator).stream().anyMatch(FieldRoles::namesPuzzle)
          && !isRecord(line)) {
        readHeader(line);
        return null;
      }
      keys = keys == null && record.problem() != null ? null : parts;
    } catch (PuzzleFormatException problem) {
      record.fail(problem.getMessage());
    }
    input.take(Math.max(1, lines));
    return record;
  }

  private List<Field> named(List<String> values) {
    List<Field> fields = new ArrayList<>(header.size());
    for (int column = 0; column < Math.max(header.size(), values.size()); column++) {
      String name = column < header.size() ? header.get(column) : "";
      String value = column < values.size() ? values.get(column) : "";
      if (column < header.size() || !value.isBlank()) {
        fields.add(Field.ofText(name.isEmpty() ? "column" + (column + 1) : name, value));
      }
    }
    return fields;
  }

  private String joined(int lines) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int index = 0; index < lines; index++) {
      InputLine line = input.peek(index);
      texts.add(line == null ? "" : line.raw());
    }
    return String.join("\n", texts);
  }

  /** Returns how many lines the record takes, or 0 if a quote on the first is never closed. */
  private int linesOfRecord(InputLine first) throws IOException {
    if (first.raw().indexOf('"') < 0 || scan(first.raw(), false) != Quotes.OPEN) {
      return 1;
    }
    for (int index = 1; ; index++) {
      InputLine line = input.peek(index);
      if (line == null || line.isOverlong() || isRecord(line)) {
        return 0;
      }
      Quotes quotes = scan(line.raw(), true);
      if (quotes != Quotes.OPEN) {
        return quotes == Quotes.CLOSED ? index + 1 : 0;
      }
    }
  }

  private boolean isRecord(InputLine line) {
    List<String> fields = roughly(line.raw(), separator);
    return Characters.count('"', line.raw()) % 2 == 0
        && fields.size() >= Math.min(2, header.size())
        && fields.stream().anyMatch(FieldRoles::looksLikePuzzle);
  }

  private Quotes scan(String text, boolean open) {
    boolean inside = open;
    boolean atStart = !open;
    boolean afterClose = false;
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      if (character == '"' && (inside || atStart || afterClose)) {
        afterClose = inside;
        inside = !inside;
        atStart = false;
      } else if (!inside && character != ' ') {
        if (afterClose && character != separator) {
          return Quotes.STRAY;
        }
        atStart = character == separator;
        afterClose = false;
      }
    }
    return inside ? Quotes.OPEN : Quotes.CLOSED;
  }
}

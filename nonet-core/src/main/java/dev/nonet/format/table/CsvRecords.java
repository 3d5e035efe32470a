package dev.nonet.format.table;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.fields.PuzzleWords;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.InputLine;
import dev.nonet.format.text.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table from its header to the end of the input. The parser gets one record at a time, so
 * that a quote left open spoils only its own line.
 */
final class CsvRecords implements RecordSource {
  private final ReadContext context;
  private final TextInput input;
  private final DataSyntax syntax = DataSyntax.load(Format.CSV);
  private char separator;
  private List<String> header = List.of();
  private @Nullable FieldRoles roles;

  CsvRecords(ReadContext context, InputLine header) throws IOException {
    this.context = context;
    this.input = context.input();
    readHeader(header);
  }

  private void readHeader(InputLine line) throws IOException {
    separator = CsvHeader.separator(line.text());
    header = new ArrayList<>(syntax.parseCsv(line.raw().replace("\uFEFF", ""), separator));
    header.replaceAll(String::strip);
    roles = null;
    input.take(1);
  }

  @Override
  public @Nullable EntryBuilder next() throws IOException {
    for (InputLine line = input.peek(0); line != null; line = input.peek(0)) {
      if (line.isOverlong()) {
        input.take(1);
        return new EntryBuilder(line.number(), Format.CSV)
            .fail("the line is longer than " + TextInput.MAX_RECORD_IN_WORDS);
      }
      if (CsvHeader.isEmpty(line.raw(), separator)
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
    List<String> lines = new ArrayList<>(List.of(line.raw()));
    try {
      if (opensField(line)) {
        lines.addAll(restOfRecord());
      }
      List<String> values = syntax.parseCsv(String.join("\n", lines), separator);
      List<Field> fields = named(values);
      FieldRoles known =
          roles == null || !roles.hasPuzzle()
              ? new FieldRoles(fields.subList(0, header.size()))
              : roles;
      known.read(record, fields, context);
      // A name with no field below it is no switch that is off.
      header.stream().skip(values.size()).forEach(name -> record.noteProse(record.line(), name));
      if (record.problem() != null && isHeader(line)) {
        readHeader(line);
        return null;
      }
      roles = roles == null && record.problem() != null ? null : known;
    } catch (PuzzleFormatException problem) {
      record.fail(problem.getMessage());
    }
    input.take(lines.size());
    return record;
  }

  /**
   * Rules have commas and semicolons of their own, so a row with more fields than names may have
   * lost their quotes.
   */
  private List<Field> named(List<String> row) {
    List<String> values = new ArrayList<>(row);
    while (values.size() > header.size() && values.get(values.size() - 1).isBlank()) {
      values.remove(values.size() - 1);
    }
    int last = header.size() - 1;
    if (values.size() > header.size() && header.stream().anyMatch(FieldRoles::namesRules)) {
      if (!FieldRoles.namesRules(header.get(last))) {
        throw new PuzzleFormatException(
            "the row has %s fields and the header %s; put the rules in quotes"
                .formatted(values.size(), header.size()));
      }
      List<String> spilt = values.subList(last, values.size());
      String rules = String.join(String.valueOf(separator), spilt);
      spilt.clear();
      values.add(rules);
    }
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

  private boolean opensField(InputLine line) {
    try {
      return line.raw().indexOf('"') >= 0 && syntax.endsInQuotes(line.raw(), separator);
    } catch (PuzzleFormatException strayQuote) {
      return false;
    }
  }

  /** Returns the further lines of a record whose first leaves a quote open, or throws. */
  private List<String> restOfRecord() throws IOException {
    List<String> lines = new ArrayList<>();
    try {
      for (InputLine line = input.peek(1);
          line != null && !line.isOverlong() && !isRecord(line);
          line = input.peek(1 + lines.size())) {
        lines.add(line.raw());
        if (!syntax.endsInQuotes('"' + line.raw(), separator)) {
          return lines;
        }
      }
    } catch (PuzzleFormatException strayQuote) {
      // The quote that seemed to close the field opens one of another record.
    }
    throw new PuzzleFormatException("a quote is not closed");
  }

  /** Returns whether the line would be a sound row on its own. */
  private boolean isRecord(InputLine line) {
    List<String> fields =
        Characters.count('"', line.raw()) % 2 == 0 ? fields(line.raw(), separator) : List.of();
    return fields.size() >= Math.min(2, header.size())
        && fields.stream().anyMatch(PuzzleWords::looksLikePuzzle);
  }

  private boolean isHeader(InputLine line) {
    return fields(line.text(), CsvHeader.separator(line.text())).stream()
            .anyMatch(FieldRoles::namesPuzzle)
        && !isRecord(line);
  }

  private List<String> fields(String line, char between) {
    try {
      return syntax.parseCsv(line, between).stream()
          .map(field -> PuzzleWords.unquoted(field.strip()))
          .toList();
    } catch (PuzzleFormatException misquoted) {
      return List.of();
    }
  }
}

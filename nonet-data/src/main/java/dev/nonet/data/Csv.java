package dev.nonet.data;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.nonet.format.PuzzleFormatException;
import java.io.StringWriter;
import java.util.List;

/** One CSV record, from text and to text. */
final class Csv {
  private static final String FORMULA_STARTS = "=+-@";

  private Csv() {}

  static List<String> parse(String record, char separator) {
    boolean spaced =
        record.contains(separator + " \"")
            || record.contains("\" " + separator)
            || record.endsWith("\" ");
    return parse(record, separator, spaced);
  }

  /** A line break becomes part of the last field only if that is still open. */
  static boolean endsInQuotes(String line, char separator) {
    List<String> fields = parse(line + "\n", separator, true);
    return fields.get(fields.size() - 1).endsWith("\n");
  }

  private static List<String> parse(String record, char separator, boolean spaced) {
    try {
      return CsvReader.builder()
          .fieldSeparator(separator)
          .skipEmptyLines(false)
          .trimWhitespacesAroundQuotes(spaced)
          .allowExtraCharsAfterClosingQuote(!spaced)
          .ofSingleCsvRecord(record)
          .getFields();
    } catch (CsvParseException broken) {
      throw new PuzzleFormatException("the row has a misplaced quote, or too many fields");
    }
  }

  static String write(List<String> fields) {
    StringWriter text = new StringWriter(256);
    String[] inert = new String[fields.size()];
    for (int index = 0; index < inert.length; index++) {
      String field = fields.get(index);
      inert[index] = isFormula(field) ? "'" + field : field;
    }
    CsvWriter.builder()
        .lineDelimiter(LineDelimiter.LF)
        .bufferSize(0)
        .build(text)
        .writeRecord(inert);
    return text.toString();
  }

  /** Returns whether a spreadsheet might run the text. A signed number is only a number. */
  private static boolean isFormula(String field) {
    String text = field.stripLeading();
    if (text.isEmpty() || FORMULA_STARTS.indexOf(text.charAt(0)) < 0) {
      return field.startsWith("\t") || field.startsWith("\r");
    }
    return !text.matches("[+-]\\d*+[.,]?\\d*+(?<=\\d)([eE][+-]?\\d++)?");
  }
}

package dev.nonet.format.spi;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The syntax of one CSV or JSON record. Finding records and their puzzles is the core's job. */
public interface DataSyntax {
  /**
   * Returns the implementation, or throws a {@link PuzzleFormatException} that names the module.
   */
  static DataSyntax load(Format wanted) {
    for (DataSyntax syntax :
        ServiceLoader.load(DataSyntax.class, DataSyntax.class.getClassLoader())) {
      return syntax;
    }
    throw new PuzzleFormatException(
        "the format " + wanted + " needs the module nonet-data, which is missing");
  }

  /** Returns the fields of a record, or throws a {@link PuzzleFormatException}. */
  List<String> parseCsv(String record, char separator);

  /**
   * Returns whether a line leaves a quoted field open, or throws a {@link PuzzleFormatException} if
   * text follows a closing quote.
   */
  boolean endsInQuotes(String line, char separator);

  /** Returns a comma-separated record and a newline. No field will run as a formula. */
  String csvRecord(List<String> fields);

  /** Reads one JSON object, array or string, and asks for no text after it. */
  JsonNode.Parsed readJson(Reader text) throws IOException;

  /** Returns a value as a field under its key. */
  Field field(JsonNode value);

  /**
   * Returns a JSON value as maps, lists, booleans, null, and strings for both text and numbers, or
   * throws a {@link PuzzleFormatException}.
   */
  @Nullable Object parseTree(String json);

  /** Returns the JSON for maps, lists, strings, numbers, booleans and null, on one line. */
  String jsonTree(Object tree);

  /** Returns an object on one line, without a newline. */
  String jsonObject(List<Field> members);
}

package dev.nonet.data;

import dev.nonet.format.Field;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.format.spi.JsonNode;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The core's way to FastCSV and Jackson. Each library is loaded only when it is first used. */
public final class LibrarySyntax implements DataSyntax {
  /** Creates the service. */
  public LibrarySyntax() {}

  @Override
  public List<String> parseCsv(String record, char separator) {
    return Csv.parse(record, separator);
  }

  @Override
  public String csvRecord(List<String> fields) {
    return Csv.write(fields);
  }

  @Override
  public boolean endsInQuotes(String line, char separator) {
    return Csv.endsInQuotes(line, separator);
  }

  @Override
  public JsonNode.Parsed readJson(Reader text) throws IOException {
    return Json.read(text, false);
  }

  @Override
  public Field field(JsonNode value) {
    return Json.field(value);
  }

  @Override
  public @Nullable Object parseTree(String json) {
    return Json.parseTree(json);
  }

  @Override
  public String jsonTree(Object tree) {
    return Json.of(tree);
  }

  @Override
  public String jsonObject(List<Field> members) {
    return Json.object(members);
  }
}

package dev.nonet.data;

import dev.nonet.format.Field;
import dev.nonet.format.spi.DataSyntax;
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
  public List<Field> parseJson(String object) {
    return Json.parse(object);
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

package dev.nonet.format.registry;

import dev.nonet.format.Field;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.spi.WorkbookReader.Sheet;
import dev.nonet.format.text.ByteWindow;
import dev.nonet.format.text.Characters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads each sheet of a workbook as an input of its own. Of several, a message names the sheet. */
final class WorkbookRecords implements RecordSource {
  private final List<Sheet> sheets;
  private final ReadOptions options;
  private final List<String> warnings = new ArrayList<>();
  private @Nullable RecordReader reader;
  private int current;

  WorkbookRecords(List<Sheet> sheets, ReadOptions options) {
    this.sheets = sheets;
    this.options = options;
  }

  @Override
  public @Nullable EntryBuilder next() throws IOException {
    for (; current < sheets.size(); current++, reader = null) {
      Sheet sheet = sheets.get(current);
      String name = "sheet '" + Characters.excerpt(sheet.name()) + "'";
      String place = sheets.size() > 1 ? name + ": " : "";
      reader = reader != null ? reader : new RecordReader(ByteWindow.of(sheet.text()), options);
      EntryBuilder record = reader.next();
      if (record != null && !reader.foundNothing()) {
        record.warnings().addAll(sheet.warnings());
        record.warnings().replaceAll(place::concat);
        record.note("sheet", sheet.name());
        if (sheets.size() > 1) {
          record.fields().add(Field.ofText("sheet", sheet.name()));
        }
        return record.problem() == null ? record : record.fail(place + record.problem());
      }
      reader.warnings().forEach(warning -> warnings.add(place + warning));
      if (record != null && sheets.size() > 1) {
        warnings.add(name + " holds no puzzle");
      }
    }
    return null;
  }

  @Override
  public List<String> warnings() {
    return warnings;
  }
}

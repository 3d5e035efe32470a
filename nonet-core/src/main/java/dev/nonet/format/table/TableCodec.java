package dev.nonet.format.table;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.DocumentCodec;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.text.InputLine;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** CSV, JSON lines or a JSON array: records with a column or key for all that a line cannot say. */
public final class TableCodec extends DocumentCodec {
  public TableCodec(Format format) {
    super(format);
  }

  @Override
  public @Nullable RecordSource open(ReadContext context, InputLine first, boolean stated)
      throws IOException {
    if (format() == Format.CSV) {
      return CsvHeader.isAt(context, first, stated) ? new CsvRecords(context, first) : null;
    }
    return stated || JsonRecords.start(context.input(), first.text().stripLeading())
        ? new JsonRecords(context)
        : null;
  }

  @Override
  public Document document(Registry registry, ReadOptions stated) {
    return new TableDocument(this, registry);
  }
}

package dev.nonet.format.codec;

import dev.nonet.format.cells.EntryBuilder;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reader that keeps the input for as long as its structure lasts: a table, a list, a file. */
public interface RecordSource {
  /** Returns the next record, or null when the structure has ended. */
  @Nullable EntryBuilder next() throws IOException;

  /** Returns what was left out and belongs to no record. Ask after the end. */
  default List<String> warnings() {
    return List.of();
  }
}

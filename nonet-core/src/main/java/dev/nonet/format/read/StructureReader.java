package dev.nonet.format.read;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A reader that keeps the input for as long as its structure lasts: a table, a list, a document.
 */
interface StructureReader {
  /** Returns the next record, or null when the structure has ended. */
  @Nullable Reading next() throws IOException;
}

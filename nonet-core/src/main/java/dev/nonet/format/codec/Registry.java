package dev.nonet.format.codec;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.spi.JsonNode;
import org.jspecify.annotations.Nullable;

/** All formats, as one of them needs them: a field of a table may hold a puzzle in any other. */
public interface Registry {
  Codec codec(Format format);

  /** Returns the codec of the one-line format that the text announces, or null. */
  @Nullable OneLineCodec announcedBy(String text);

  /** Returns the codec of the program that has written the object, or null. */
  @Nullable JsonCodec announcedBy(JsonNode object);

  /** Returns the record of a text, which is a problem unless there is just one. */
  EntryBuilder only(String text, ReadOptions options);

  /** Reads the puzzle in a column or key into its record. */
  void readField(EntryBuilder record, String text, ReadOptions options);
}

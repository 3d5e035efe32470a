package dev.nonet.format.codec;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.spi.JsonNode;

/** What the {@link Codec} of a program adds if a puzzle is a JSON object there. */
public interface JsonCodec {
  Format format();

  /** Returns whether the object is meant as a record of this format, sound or not. */
  boolean recognises(JsonNode object);

  /** Reads the object into the record, or throws an {@link IllegalArgumentException}. */
  void read(EntryBuilder record, JsonNode object, ReadOptions options);
}

package dev.nonet.format.codec;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;

/** A format whose records are lines that announce themselves: game IDs and links. */
public abstract class OneLineCodec extends Codec {
  protected OneLineCodec(Format format, Trait... traits) {
    super(format, traits);
  }

  /** Returns whether the text is meant as a record of this format, sound or not. */
  public abstract boolean recognises(String text);

  /** Reads the text into the record, or throws an {@link IllegalArgumentException}. */
  public abstract void read(EntryBuilder record, String text, ReadOptions options);

  /** Returns the record of a text, with its problem if it has one. */
  public final EntryBuilder read(long line, String text, ReadOptions options) {
    EntryBuilder record = new EntryBuilder(line, format());
    return record.attempt("", () -> read(record, text, options));
  }
}

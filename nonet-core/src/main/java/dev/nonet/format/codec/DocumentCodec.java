package dev.nonet.format.codec;

import dev.nonet.format.Format;
import dev.nonet.format.text.InputLine;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A format that frames its own records: a table, or a JSON or XML document. */
public abstract class DocumentCodec extends Codec {
  protected DocumentCodec(Format format, Trait... traits) {
    super(format, traits);
  }

  /**
   * Returns a reader of the document that starts on the next line, or null, taking nothing, if none
   * does.
   *
   * @param stated whether the user has named this format
   * @throws PuzzleFormatException if the module that reads it is missing
   */
  public abstract @Nullable RecordSource open(ReadContext context, InputLine first, boolean stated)
      throws IOException;
}

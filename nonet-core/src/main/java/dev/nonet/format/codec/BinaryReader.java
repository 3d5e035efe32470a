package dev.nonet.format.codec;

import dev.nonet.format.ReadOptions;
import java.io.IOException;
import java.io.InputStream;

/**
 * Reads a kind of file that is no text. It is a service of a module of its own, and is looked for
 * only when such a file comes.
 */
public interface BinaryReader {
  /** Returns whether it reads a file that starts with these bytes, a character for each. */
  boolean recognises(String head);

  /** Returns the records of the file, or throws a {@link PuzzleFormatException}. */
  RecordSource open(InputStream file, ReadOptions options, Registry registry) throws IOException;
}

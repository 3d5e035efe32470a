package dev.nonet.format.text;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The content of a gzip archive. Damage ends it, so that the records before it are answered. */
final class GzipInput extends InputStream {
  private final InputStream packed;
  private @Nullable InputStream content;
  private boolean damaged;

  GzipInput(InputStream head, InputStream rest) {
    packed =
        new SequenceInputStream(head, rest) {
          /** Before Java 23, a further member of the archive is read only if bytes are promised. */
          @Override
          public int available() {
            return 1;
          }
        };
  }

  /** Spares the verifier from loading this class for every input, to see that it is a stream. */
  InputStream stream() {
    return this;
  }

  boolean isDamaged() {
    return damaged;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    try {
      if (content == null) {
        content = new GZIPInputStream(packed, 1 << 16);
      }
      return content.read(target, offset, length);
    } catch (ZipException | EOFException broken) {
      damaged = true;
      return -1;
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  /** Nobody waits for an answer in the middle of an archive, so all of it counts as come. */
  @Override
  public int available() {
    return 1;
  }

  @Override
  public void close() throws IOException {
    (content == null ? packed : content).close();
  }
}

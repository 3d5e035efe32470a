package dev.nonet.format.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** From bytes to text, and bytes that are no text. */
public final class Encodings {
  private static final String[][] SIGNATURES = {
    {"\u0089PNG", "an image"},
    {"\u00FF\u00D8\u00FF", "an image"},
    {"GIF87a", "an image"},
    {"GIF89a", "an image"},
    {"%PDF-", "a PDF document"},
    {"PK\u0003\u0004", "a zip archive or an office document"},
    {"\u001F\u008B", "a gzip archive"},
  };

  private Encodings() {}

  /** What is not UTF-8 was most likely saved by an older Windows program. */
  static String decode(byte[] bytes, int from, int length) {
    String text = new String(bytes, from, length, UTF_8);
    if (text.indexOf('\uFFFD') < 0) {
      return text;
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, from, length)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, from, length, Charset.forName("windows-1252"));
    }
  }

  /** Returns why the input is no text, judging by the bytes that have come so far. */
  public static @Nullable String binaryProblem(TextInput input) throws IOException {
    int length = input.isExhausted() ? 0 : Math.min(input.buffered(), 1024);
    StringBuilder head = new StringBuilder();
    int controls = 0;
    int zeros = 0;
    for (int at = 0; at < length; at++) {
      char character = (char) input.at(at);
      head.append(character);
      controls += character < '\t' || (character > '\r' && character < 0x1A) ? 1 : 0;
      zeros += character == 0 ? 1 : 0;
    }
    for (String[] signature : SIGNATURES) {
      if (head.indexOf(signature[0]) == 0) {
        return "the input is binary (" + signature[1] + "), not text";
      }
    }
    if (zeros > 1 && zeros == controls && zeros == length / 2) {
      return "the input is binary, or UTF-16 without a byte-order mark; save it as UTF-8";
    }
    return 32 * controls > length ? "the input is binary, not text" : null;
  }

  /** Returns as UTF-8 the UTF-16 text whose first bytes, with the mark, have already been read. */
  static InputStream fromUtf16(byte[] head, InputStream rest) {
    InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head), rest);
    return new Transcoder(new InputStreamReader(whole, UTF_16), rest);
  }

  private static final class Transcoder extends InputStream {
    private final Reader text;
    private final InputStream source;
    private final char[] characters = new char[4096];
    private ByteArrayInputStream bytes = new ByteArrayInputStream(new byte[0]);

    Transcoder(Reader text, InputStream source) {
      this.text = text;
      this.source = source;
    }

    private void refill() throws IOException {
      int count = bytes.available() > 0 ? 0 : text.read(characters, 0, characters.length - 1);
      if (count > 0) {
        if (Character.isHighSurrogate(characters[count - 1])) {
          characters[count++] = (char) text.read();
        }
        bytes = new ByteArrayInputStream(new String(characters, 0, count).getBytes(UTF_8));
      }
    }

    @Override
    public int read() throws IOException {
      refill();
      return bytes.read();
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      refill();
      return bytes.read(target, offset, length);
    }

    @Override
    public int available() throws IOException {
      return bytes.available() > 0 || text.ready() || source.available() > 0 ? 1 : 0;
    }

    @Override
    public void close() throws IOException {
      text.close();
    }
  }
}

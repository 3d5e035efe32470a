package dev.nonet.puzzle.packed;

import static dev.nonet.puzzle.packed.PackedGrids.CELLS;
import static dev.nonet.puzzle.packed.PackedGrids.LONGS;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/**
 * Turns lines of 81 characters into packed grids and back, eight characters at a time. Not
 * thread-safe.
 *
 * <p>Java's ways to read one long from bytes are slow until the JIT compiler is done with them,
 * which is longer than a short job lasts. Copying whole arrays is fast from the start. So lines are
 * gathered in a block, and all its bytes become longs in one copy.
 *
 * <pre>
 *   bytes   0 ... 80  (7 unused) | 88 ... 168  (7 unused) | ...
 *   words   0 ... 10             | 11 ... 21              | ...
 * </pre>
 */
public final class LineCodec {
  /** The most lines in a block. */
  public static final int BLOCK = 64;

  private static final int WORDS = 11;
  private static final int BYTES = WORDS * Long.BYTES;
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_NIBBLES = 0x0F * EACH_BYTE;
  private static final long ZEROS = '0' * EACH_BYTE;

  private final byte[] bytes = new byte[BLOCK * BYTES];
  private final long[] words = new long[BLOCK * WORDS];
  private final LongBuffer bytesAsWords =
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();

  /** Puts the 81 characters from {@code offset} on in the block. */
  public void putLine(int line, byte[] text, int offset) {
    System.arraycopy(text, offset, bytes, line * BYTES, CELLS);
  }

  /** Takes 81 characters from the block. */
  public void getLine(int line, byte[] text, int offset) {
    System.arraycopy(bytes, line * BYTES, text, offset, CELLS);
  }

  /**
   * Packs the first lines of the block into the grids from {@code first} on, and returns how many.
   * It stops at a line that holds anything but digits and dots.
   */
  public int pack(int lines, PackedGrids grids, int first) {
    bytesAsWords.get(0, words, 0, lines * WORDS);
    int line = 0;
    while (line < lines && packLine(line * WORDS, grids.longs, (first + line) * LONGS)) {
      line++;
    }
    return line;
  }

  private boolean packLine(int from, long[] target, int to) {
    long last = (words[from + WORDS - 1] & 0xFF) | ZEROS << Byte.SIZE;
    long faults = faults(last);
    target[to + LONGS - 1] = values(last);
    for (int i = 0; i < LONGS - 1; i++) {
      long low = words[from + 2 * i];
      long high = words[from + 2 * i + 1];
      faults |= faults(low) | faults(high);
      target[to + i] = values(low) | values(high) << 4;
    }
    return faults == 0;
  }

  /**
   * Decodes eight characters, which must be digits or dots.
   *
   * <pre>
   *   '0' to '9'   0011 0000 to 0011 1001    bit 4 set
   *   '.'          0010 1110                 bit 4 clear
   * </pre>
   *
   * Bit 4 says which of the two a character claims to be, and that pattern is taken away.
   */
  private static long values(long characters) {
    return characters ^ ('.' * EACH_BYTE + (characters >>> 4 & EACH_BYTE) * ('0' - '.'));
  }

  /** Returns 0 if that leaves at most 9 of each digit, and nothing of each dot. */
  private static long faults(long characters) {
    long rest = values(characters);
    long most = (characters >>> 4 & EACH_BYTE) * 9;
    return (rest | (rest + 0x7F * EACH_BYTE - most)) & EACH_BYTE << 7;
  }

  /** Writes some grids, from {@code first} on, as the first lines of the block, in digits. */
  public void spell(int lines, PackedGrids grids, int first) {
    for (int line = 0; line < lines; line++) {
      spellLine(grids.longs, (first + line) * LONGS, line * WORDS);
    }
    bytesAsWords.put(0, words, 0, lines * WORDS);
  }

  private void spellLine(long[] source, int from, int to) {
    for (int i = 0; i < LONGS - 1; i++) {
      words[to + 2 * i] = (source[from + i] & LOW_NIBBLES) | ZEROS;
      words[to + 2 * i + 1] = (source[from + i] >>> 4 & LOW_NIBBLES) | ZEROS;
    }
    words[to + WORDS - 1] = (source[from + LONGS - 1] & LOW_NIBBLES) | ZEROS;
  }
}

package dev.nonet.puzzle.packed;

import static dev.nonet.puzzle.packed.PackedGrids.CELLS;
import static dev.nonet.puzzle.packed.PackedGrids.LONGS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * Turns lines of 81 characters into packed grids and back, eight characters at a time. Not
 * thread-safe.
 *
 * <p>Java's ways to read one long from bytes are slow until the JIT compiler is done with them,
 * which is longer than a short job lasts. Copying whole arrays is fast from the start. So lines are
 * gathered in a block, and all its bytes become longs in one copy. Each loop runs over the whole
 * block, so it is compiled early, and into vector code.
 *
 * <pre>
 *   bytes   0 ... 80  (15 zeros) | 96 ... 176  (15 zeros) | ...
 *   words   0 ... 11             | 12 ... 23              | ...
 *   grids   0 ... 5              | 6 ... 11               | ...
 * </pre>
 */
public final class LineCodec {
  /** The most lines in a block. */
  public static final int BLOCK = 64;

  private static final int WORDS = 2 * LONGS;
  private static final int BYTES = WORDS * Long.BYTES;
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_NIBBLES = 0x0F * EACH_BYTE;
  private static final long HIGH_BITS = EACH_BYTE << 7;
  private static final long ZEROS = '0' * EACH_BYTE;

  /** For each word of a block, the lowest bit of those bytes that are cells and no padding. */
  private static final long[] CELL_BITS = cellBits();

  private final byte[] bytes = "0".repeat(BLOCK * BYTES).getBytes(ISO_8859_1);
  private final long[] words = new long[BLOCK * WORDS];
  private final LongBuffer bytesAsWords =
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();

  private static long[] cellBits() {
    long[] bits = new long[BLOCK * WORDS];
    for (int first = 0; first < bits.length; first += WORDS) {
      Arrays.fill(bits, first, first + CELLS / Long.BYTES, EACH_BYTE);
      bits[first + CELLS / Long.BYTES] = 1;
    }
    return bits;
  }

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
   *
   * @param cautious whether it also stops at a line whose values may be 0 to 8
   */
  public int pack(int lines, PackedGrids grids, int first, boolean cautious) {
    bytesAsWords.get(0, words, 0, lines * WORDS);
    boolean mixesBlanks = decode(lines * WORDS);
    int sound = lines;
    if ((merge(lines * LONGS, grids.longs, first * LONGS) & HIGH_BITS) != 0) {
      int word = 0;
      while ((words[word] & HIGH_BITS) == 0) {
        word++;
      }
      sound = word / WORDS;
    }
    for (int line = 0; cautious && mixesBlanks && line < sound; line++) {
      if (!holds(line, '9') && holds(line, '.') && holds(line, '0')) {
        return line;
      }
    }
    return sound;
  }

  private boolean holds(int line, char character) {
    for (int at = line * BYTES; at < line * BYTES + CELLS; at++) {
      if (bytes[at] == character) {
        return true;
      }
    }
    return false;
  }

  /** Packs lines that hold the values 0 to 9 rather than characters. */
  void packValues(int lines, PackedGrids grids, int first) {
    bytesAsWords.get(0, words, 0, lines * WORDS);
    for (int i = 0; i < lines * WORDS; i++) {
      words[i] &= LOW_NIBBLES;
    }
    merge(lines * LONGS, grids.longs, first * LONGS);
  }

  /**
   * Turns each digit or dot into its value, and gives any other character the high bit.
   *
   * <pre>
   *   '0' to '9'   0011 0000 to 0011 1001    bit 4 set
   *   '.'          0010 1110                 bit 4 clear
   * </pre>
   *
   * Bit 4 says which of the two a character claims to be, and that pattern is taken away. At most 9
   * may be left of a digit, and nothing of a dot.
   *
   * @return whether the block has both dots and zeros. Few have, which spares the others a look at
   *     each line
   */
  private boolean decode(int count) {
    long blanks = 0;
    for (int i = 0; i < count; i++) {
      long isDigit = words[i] >>> 4 & EACH_BYTE;
      long values = words[i] ^ ('.' * EACH_BYTE + (isDigit << 1));
      long nines = isDigit << 3 | isDigit;
      words[i] = values | ((values + ~HIGH_BITS - nines) & HIGH_BITS);
      long isBlank = ~(values + ~HIGH_BITS) >>> 7 & CELL_BITS[i];
      // Bit 0 of a byte stands for a zero, and bit 1 for a dot.
      blanks |= isBlank + (isBlank & ~isDigit);
    }
    return (blanks & EACH_BYTE) != 0 && (blanks & EACH_BYTE << 1) != 0;
  }

  /** Makes one long of every two words, and returns the union of their bits. */
  private long merge(int count, long[] target, int start) {
    long seen = 0;
    for (int i = 0; i < count; i++) {
      seen |= words[2 * i] | words[2 * i + 1];
      target[start + i] = words[2 * i] | words[2 * i + 1] << 4;
    }
    return seen;
  }

  /** Writes some grids, from {@code first} on, as the first lines of the block, in digits. */
  public void spell(int lines, PackedGrids grids, int first) {
    split(lines * LONGS, grids.longs, first * LONGS);
    bytesAsWords.put(0, words, 0, lines * WORDS);
  }

  private void split(int count, long[] source, int start) {
    for (int i = 0; i < count; i++) {
      words[2 * i] = (source[start + i] & LOW_NIBBLES) | ZEROS;
      words[2 * i + 1] = (source[start + i] >>> 4 & LOW_NIBBLES) | ZEROS;
    }
  }
}

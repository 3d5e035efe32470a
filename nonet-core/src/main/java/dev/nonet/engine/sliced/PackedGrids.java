package dev.nonet.engine.sliced;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Turns a 9x9 of one byte a cell into six longs of four bits a cell, and back. Each long takes two
 * runs of eight bytes, one in its low and one in its high nibbles; the sixth has only cell 80.
 *
 * <pre>
 *   bits      63-60  59-56  ...  15-12  11-8   7-4    3-0
 *   long 0     15      7           9      1     8      0
 *   long 1     31     23          25     17    24     16
 * </pre>
 */
final class PackedGrids {
  private static final long LOW_NIBBLES = 0x0F0F0F0F0F0F0F0FL;
  private static final long ASCII_ZEROS = 0x3030303030303030L;
  private static final int FULL_LONGS = Planes.GRID_LONGS - 1;

  private PackedGrids() {}

  static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Packs the first 81 bytes of a {@link #view} into longs that lie {@code stride} apart. */
  static void pack(ByteBuffer values, long[] target, int start, int stride) {
    for (int i = 0; i < FULL_LONGS; i++) {
      target[start + i * stride] = values.getLong(16 * i) | values.getLong(16 * i + 8) << 4;
    }
    target[start + FULL_LONGS * stride] = values.get(80);
  }

  /** Writes a packed grid as 81 ASCII digits into a {@link #view}. */
  static void spell(long[] source, int start, ByteBuffer text, int offset) {
    for (int i = 0; i < FULL_LONGS; i++) {
      long packed = source[start + i];
      text.putLong(offset + 16 * i, (packed & LOW_NIBBLES) | ASCII_ZEROS);
      text.putLong(offset + 16 * i + 8, ((packed >>> 4) & LOW_NIBBLES) | ASCII_ZEROS);
    }
    text.put(offset + 80, (byte) ('0' + (source[start + FULL_LONGS] & 0xF)));
  }
}

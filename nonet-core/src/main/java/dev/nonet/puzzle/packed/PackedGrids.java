package dev.nonet.puzzle.packed;

import java.util.Arrays;

/**
 * A fixed number of places for 9x9 grids, each six longs of four bits a cell. A long takes two runs
 * of eight cells, one in its low and one in its high nibbles; the sixth has only cell 80.
 *
 * <pre>
 *   bits      63-60  59-56  ...  15-12  11-8   7-4    3-0
 *   long 0     15      7           9      1     8      0
 *   long 1     31     23          25     17    24     16
 * </pre>
 */
public final class PackedGrids {
  public static final int CELLS = 81;
  static final int LONGS = 6;

  public final long[] longs;

  public PackedGrids(int capacity) {
    longs = new long[capacity * LONGS];
  }

  public int capacity() {
    return longs.length / LONGS;
  }

  /** Stores 81 values, with 0 for a blank. */
  public void set(int grid, byte[] values) {
    Arrays.fill(longs, grid * LONGS, (grid + 1) * LONGS, 0);
    for (int cell = 0; cell < CELLS; cell++) {
      longs[grid * LONGS + cell / 16] |= (long) values[cell] << shift(cell);
    }
  }

  /** Copies the 81 values of a grid to an array. */
  public void get(int grid, byte[] values, int offset) {
    for (int cell = 0; cell < CELLS; cell++) {
      values[offset + cell] = (byte) (longs[grid * LONGS + cell / 16] >>> shift(cell) & 0xF);
    }
  }

  private static int shift(int cell) {
    return (cell & 7) << 3 | (cell & 8) >> 1;
  }

  /**
   * Copies a grid to longs that lie {@code stride} apart. It has no loop, as it runs for every
   * puzzle.
   */
  public void scatter(int grid, long[] target, int start, int stride) {
    int at = grid * LONGS;
    target[start] = longs[at];
    target[start + stride] = longs[at + 1];
    target[start + 2 * stride] = longs[at + 2];
    target[start + 3 * stride] = longs[at + 3];
    target[start + 4 * stride] = longs[at + 4];
    target[start + 5 * stride] = longs[at + 5];
  }

  /** Does the reverse. */
  public void gather(int grid, long[] source, int start, int stride) {
    int at = grid * LONGS;
    longs[at] = source[start];
    longs[at + 1] = source[start + stride];
    longs[at + 2] = source[start + 2 * stride];
    longs[at + 3] = source[start + 3 * stride];
    longs[at + 4] = source[start + 4 * stride];
    longs[at + 5] = source[start + 5 * stride];
  }
}

package dev.nonet.engine.bands;

/**
 * Sets of cells in a band of three rows, as bits of an int. A triad is the three cells that a row
 * shares with a box.
 *
 * <pre>
 *        cells                                     triads
 *    0  1  2 |  3  4  5 |  6  7  8               0 | 1 | 2
 *    9 10 11 | 12 13 14 | 15 16 17               3 | 4 | 5
 *   18 19 20 | 21 22 23 | 24 25 26               6 | 7 | 8
 * </pre>
 */
final class Band {
  static final int ALL = (1 << 27) - 1;

  private static final int FIRST_ROW = (1 << 9) - 1;
  private static final int FIRST_OF_EACH_TRIAD = ALL / 7;
  private static final int FIRST_COLUMN = 1 | 1 << 9 | 1 << 18;

  /** The six ways for a digit to take one triad in each row and in each box. */
  private static final int[] ARRANGEMENTS = {
    0b100_010_001, 0b010_100_001, 0b100_001_010, 0b001_100_010, 0b010_001_100, 0b001_010_100
  };

  private static final byte[] TRIADS_OF_ROW = new byte[512];
  private static final int[] POSSIBLE = new int[512];
  private static final int[] CERTAIN = new int[512];
  private static final int[] LONE_COLUMNS = new int[512];
  private static final int[] PEERS = new int[32];

  static {
    for (int bits = 0; bits < 512; bits++) {
      int inSome = 0;
      int inAll = FIRST_ROW;
      for (int arrangement : ARRANGEMENTS) {
        if ((bits & arrangement) == arrangement) {
          inSome |= arrangement;
          inAll &= arrangement;
        }
      }
      POSSIBLE[bits] = cellsOf(inSome);
      CERTAIN[bits] = cellsOf(inAll);
      for (int box = 0; box < 3; box++) {
        int inBox = bits & (7 << (3 * box));
        TRIADS_OF_ROW[bits] |= (byte) (inBox == 0 ? 0 : 1 << box);
        LONE_COLUMNS[bits] |= (inBox & (inBox - 1)) == 0 ? inBox * FIRST_COLUMN : 0;
      }
    }
    for (int cell = 0; cell < 27; cell++) {
      int row = FIRST_ROW << (cell / 9 * 9);
      int box = (7 * FIRST_COLUMN) << (cell % 9 / 3 * 3);
      PEERS[cell] = (row | box) & ~(1 << cell);
    }
  }

  private Band() {}

  private static int cellsOf(int triads) {
    int cells = 0;
    for (int rest = triads; rest != 0; rest &= rest - 1) {
      cells |= 7 << (3 * Integer.numberOfTrailingZeros(rest));
    }
    return cells;
  }

  /** Returns the triads that hold any of the cells. */
  static int triads(int cells) {
    return TRIADS_OF_ROW[cells & FIRST_ROW]
        | TRIADS_OF_ROW[cells >>> 9 & FIRST_ROW] << 3
        | TRIADS_OF_ROW[cells >>> 18 & FIRST_ROW] << 6;
  }

  /** Returns the cells that some arrangement within these triads uses. */
  static int possible(int triads) {
    return POSSIBLE[triads];
  }

  /** Returns the cells of the triads that every arrangement within these uses. */
  static int certain(int triads) {
    return CERTAIN[triads];
  }

  /** Returns the whole columns to which the cells are confined within a box. */
  static int loneColumns(int cells) {
    return LONE_COLUMNS[columns(cells)];
  }

  /** Returns a bit for each column that holds any of the cells. */
  static int columns(int cells) {
    return (cells | cells >>> 9 | cells >>> 18) & FIRST_ROW;
  }

  /** Returns the cells of the columns that the lowest nine bits name. */
  static int cellsOfColumns(int columns) {
    return (columns & FIRST_ROW) * FIRST_COLUMN;
  }

  /**
   * Takes a digit's {@link #columns} in the three bands, nine bits each, and returns the columns
   * that locked candidates rule out: with the digit there, the other two boxes of the stack could
   * not take the other two columns.
   */
  static int uselessColumns(int columns) {
    int below = columns >>> 9 | columns << 18;
    int above = columns >>> 18 | columns << 9;
    return columns & ~((next(below) & previous(above)) | (previous(below) & next(above)));
  }

  /** Rotates the three column bits of each box by one place. */
  private static int next(int columns) {
    return (columns >>> 1 & 3 * FIRST_OF_EACH_TRIAD) | (columns << 2 & 4 * FIRST_OF_EACH_TRIAD);
  }

  private static int previous(int columns) {
    return (columns >>> 2 & FIRST_OF_EACH_TRIAD) | (columns << 1 & 6 * FIRST_OF_EACH_TRIAD);
  }

  /** Returns the other cells of a cell's row and box. */
  static int peers(int cell) {
    return PEERS[cell & 31];
  }

  static int column(int cell) {
    return FIRST_COLUMN << (cell % 9);
  }
}

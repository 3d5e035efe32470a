package dev.nonet.transform;

/**
 * The parts of a symmetry.
 *
 * @param rows the rows in their new order, counted after any transposition, as are the columns
 * @param names for each value, and for 0, its new name
 */
@SuppressWarnings("ArrayRecordComponent") // never compared, and never changed
record Arrangement(boolean transposed, int[] rows, int[] columns, int[] names) {
  /** Returns, for each cell, the cell whose content it gets. */
  int[] sources() {
    int size = rows.length;
    int[] sources = new int[size * size];
    int cell = 0;
    for (int row : rows) {
      for (int column : columns) {
        sources[cell++] = transposed ? column * size + row : row * size + column;
      }
    }
    return sources;
  }

  Arrangement withNames(int[] newNames) {
    return new Arrangement(transposed, rows, columns, newNames);
  }
}

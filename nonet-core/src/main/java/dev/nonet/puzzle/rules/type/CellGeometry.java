package dev.nonet.puzzle.rules.type;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Where cells lie in a square grid, in which they count from 0 in reading order. */
public final class CellGeometry {
  private CellGeometry() {}

  /** Returns the name of a cell: {@code r1c2}. */
  public static String name(int size, int cell) {
    return "r" + (cell / size + 1) + "c" + (cell % size + 1);
  }

  /** Returns the cells from one to another, or none unless they share a line or a diagonal. */
  public static int[] run(int size, int from, int to) {
    int down = to / size - from / size;
    int right = to % size - from % size;
    if (down != 0 && right != 0 && Math.abs(down) != Math.abs(right)) {
      return new int[0];
    }
    int stride = Integer.signum(down) * size + Integer.signum(right);
    int[] cells = new int[Math.max(Math.abs(down), Math.abs(right)) + 1];
    Arrays.setAll(cells, i -> from + i * stride);
    return cells;
  }

  /** Returns the cells from one to the edge of the grid. Rows and columns count from 0. */
  public static int[] ray(int size, int row, int column, int down, int right) {
    IntStream.Builder cells = IntStream.builder();
    for (int r = row, c = column; r >= 0 && r < size && c >= 0 && c < size; r += down, c += right) {
      cells.add(r * size + c);
    }
    return cells.build().toArray();
  }

  /** Returns whether two cells share a side. */
  public static boolean areAdjacent(int size, int first, int second) {
    return Math.abs(first / size - second / size) + Math.abs(first % size - second % size) == 1;
  }
}

package dev.nonet.puzzle.dimensions;

import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Rule;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The rows, columns and values of a grid, and where its cells lie. Rows, columns and cells count
 * from 0, the cells in reading order.
 */
public record Dimensions(int rowCount, int columnCount, ValueRange values) {
  /** Returns those of a square grid with the values from 1 to its size. */
  public static Dimensions square(int size) {
    return new Dimensions(size, size, new ValueRange(1, size));
  }

  /** Returns those of a layout. */
  public static Dimensions of(Layout layout) {
    return square(layout.size());
  }

  /** Returns those of the grids that a rule is for. */
  public static Dimensions of(Rule rule) {
    return square(rule.size());
  }

  /** Returns the number of cells. */
  public int cellCount() {
    return rowCount * columnCount;
  }

  /** Returns a cell's row. */
  public int rowOf(int cell) {
    return cell / columnCount;
  }

  /** Returns a cell's column. */
  public int columnOf(int cell) {
    return cell % columnCount;
  }

  /** Returns whether a row and a column meet within the grid. */
  public boolean contains(int row, int column) {
    return row >= 0 && row < rowCount && column >= 0 && column < columnCount;
  }

  /** Returns the cell where a row and a column meet. */
  public int cellAt(int row, int column) {
    return row * columnCount + column;
  }

  /** Returns the name of a cell: {@code r1c2}. */
  public String name(int cell) {
    return "r" + (rowOf(cell) + 1) + "c" + (columnOf(cell) + 1);
  }

  /** Returns the cells from one to another, or none unless they share a line or a diagonal. */
  public int[] run(int from, int to) {
    int down = rowOf(to) - rowOf(from);
    int right = columnOf(to) - columnOf(from);
    if (down != 0 && right != 0 && Math.abs(down) != Math.abs(right)) {
      return new int[0];
    }
    int stride = Integer.signum(down) * columnCount + Integer.signum(right);
    int[] cells = new int[Math.max(Math.abs(down), Math.abs(right)) + 1];
    Arrays.setAll(cells, i -> from + i * stride);
    return cells;
  }

  /** Returns the cells from a row and a column to the edge of the grid, in equal steps. */
  public int[] ray(int row, int column, int down, int right) {
    IntStream.Builder cells = IntStream.builder();
    for (int r = row, c = column; contains(r, c); r += down, c += right) {
      cells.add(cellAt(r, c));
    }
    return cells.build().toArray();
  }

  /** Returns whether two cells share a side. */
  public boolean areAdjacent(int first, int second) {
    int down = rowOf(second) - rowOf(first);
    return Math.abs(down) + Math.abs(columnOf(second) - columnOf(first)) == 1;
  }
}

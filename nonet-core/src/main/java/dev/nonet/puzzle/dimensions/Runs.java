package dev.nonet.puzzle.dimensions;

import dev.nonet.puzzle.Shape;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Cells that follow each other along a row, a column or a diagonal. */
public final class Runs {
  private Runs() {}

  /** Returns the cells from one to another, or none unless an unbroken straight line joins them. */
  public static int[] between(Shape shape, int from, int to) {
    if (from == to) {
      return new int[] {from};
    }
    int down = shape.rowOf(to) - shape.rowOf(from);
    int right = shape.columnOf(to) - shape.columnOf(from);
    int last = Math.max(Math.abs(down), Math.abs(right));
    int[] ray =
        last == 0 ? new int[0] : toEdge(shape, from, Integer.signum(down), Integer.signum(right));
    return last < ray.length && ray[last] == to ? Arrays.copyOf(ray, last + 1) : new int[0];
  }

  /** Returns the cells from a row and a column to the edge of the grid, in equal steps. */
  public static int[] ray(Shape shape, int row, int column, int down, int right) {
    return toEdge(shape, shape.cellAt(row, column), down, right);
  }

  /** Returns a cell and those beyond it, in equal steps, up to an edge or a gap. */
  public static int[] toEdge(Shape shape, int first, int down, int right) {
    IntStream.Builder cells = IntStream.builder();
    for (int cell = first; cell != Shape.NO_CELL; cell = shape.step(cell, down, right)) {
      cells.add(cell);
    }
    return cells.build().toArray();
  }

  /** Returns the step towards a grid of so many rows from a row: 1 above it, -1 below, else 0. */
  public static int inwards(int row, int rowCount) {
    return row < 0 ? 1 : row >= rowCount ? -1 : 0;
  }

  /** Returns whether two cells share a side. */
  public static boolean areAdjacent(Shape shape, int first, int second) {
    int earlier = Math.min(first, second);
    int later = Math.max(first, second);
    return shape.step(earlier, 0, 1) == later || shape.step(earlier, 1, 0) == later;
  }

  /** Returns the cells that share a side with a cell, in ascending order. */
  public static int[] neighbours(Shape shape, int cell) {
    return IntStream.of(
            shape.step(cell, -1, 0),
            shape.step(cell, 0, -1),
            shape.step(cell, 0, 1),
            shape.step(cell, 1, 0))
        .filter(neighbour -> neighbour != Shape.NO_CELL)
        .toArray();
  }

  /** Returns two lists of cells as one. */
  public static int[] join(int[] first, int[] second) {
    int[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }
}

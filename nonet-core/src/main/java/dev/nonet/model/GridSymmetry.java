package dev.nonet.model;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Shape;
import java.util.Locale;
import java.util.stream.IntStream;

/** The turns and reflections behind the API's {@code Symmetry}, as maps from cell to cell. */
public enum GridSymmetry {
  NONE,
  ROTATE180,
  ROTATE90,
  MIRROR,
  DIAGONAL,
  FLIP,
  ANTIDIAGONAL;

  /** A quarter turn takes a cell back to its place after four steps, and the others sooner. */
  private static final int LONGEST_ORBIT = 4;

  /** Returns the one whose {@link #toString} is this id. */
  public static GridSymmetry byId(String id) {
    return valueOf(id.toUpperCase(Locale.ROOT));
  }

  /**
   * Returns where a cell goes, or {@link Shape#NO_CELL} if the shape has no cell there. An extra
   * cell stays where it is.
   */
  public int image(Shape shape, int cell) {
    if (cell >= shape.gridCellCount()) {
      return cell;
    }
    int row = shape.rowOf(cell);
    int column = shape.columnOf(cell);
    int oppositeRow = shape.rowCount() - 1 - row;
    int oppositeColumn = shape.columnCount() - 1 - column;
    boolean isSquare = shape.rowCount() == shape.columnCount();
    return switch (this) {
      case NONE -> cell;
      case ROTATE180 -> shape.cellAt(oppositeRow, oppositeColumn);
      case MIRROR -> shape.cellAt(row, oppositeColumn);
      case FLIP -> shape.cellAt(oppositeRow, column);
      case ROTATE90 -> isSquare ? shape.cellAt(column, oppositeRow) : Shape.NO_CELL;
      case DIAGONAL -> isSquare ? shape.cellAt(column, row) : Shape.NO_CELL;
      case ANTIDIAGONAL -> isSquare ? shape.cellAt(oppositeColumn, oppositeRow) : Shape.NO_CELL;
    };
  }

  /** Returns a cell and all its images, which must exist, in ascending order. */
  public int[] orbit(Shape shape, int cell) {
    return IntStream.iterate(cell, it -> image(shape, it))
        .limit(LONGEST_ORBIT)
        .distinct()
        .sorted()
        .toArray();
  }

  /**
   * Returns the groups of cells that are given or blank together.
   *
   * @throws IllegalArgumentException if some cell has no image
   */
  public int[][] orbits(Shape shape) {
    if (IntStream.range(0, shape.cellCount()).anyMatch(it -> image(shape, it) == Shape.NO_CELL)) {
      throw new IllegalArgumentException("the grid itself lacks the symmetry " + this);
    }
    return IntStream.range(0, shape.cellCount())
        .filter(cell -> orbit(shape, cell)[0] == cell)
        .mapToObj(cell -> orbit(shape, cell))
        .toArray(int[][]::new);
  }

  /** Returns whether the filled cells have this symmetry. */
  public boolean isKeptBy(Grid givens) {
    Shape shape = givens.shape();
    for (int cell = 0; cell < shape.gridCellCount(); cell++) {
      if (givens.value(cell) != 0) {
        int image = image(shape, cell);
        if (image == Shape.NO_CELL || givens.value(image) == 0) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

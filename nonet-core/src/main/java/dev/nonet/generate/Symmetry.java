package dev.nonet.generate;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A pattern that the cells with givens keep. Later releases may add more. */
public final class Symmetry {
  /** Any cells. */
  public static final Symmetry NONE = new Symmetry("none", (r, c, bottom, right) -> at(r, c));

  /** The same after a half turn, as in most newspapers. */
  public static final Symmetry ROTATE_180 =
      new Symmetry("rotate180", (r, c, bottom, right) -> at(bottom - r, right - c));

  /** The same after a quarter turn. */
  public static final Symmetry ROTATE_90 =
      new Symmetry("rotate90", (r, c, bottom, right) -> at(c, bottom - r));

  /** The left half mirrors the right. */
  public static final Symmetry MIRROR =
      new Symmetry("mirror", (r, c, bottom, right) -> at(r, right - c));

  /** Mirrored in the diagonal that falls from the top left. */
  public static final Symmetry DIAGONAL =
      new Symmetry("diagonal", (r, c, bottom, right) -> at(c, r));

  /** The upper half mirrors the lower. */
  public static final Symmetry FLIP =
      new Symmetry("flip", (r, c, bottom, right) -> at(bottom - r, c));

  /** Mirrored in the diagonal that rises from the bottom left. */
  public static final Symmetry ANTIDIAGONAL =
      new Symmetry("antidiagonal", (r, c, bottom, right) -> at(right - c, bottom - r));

  private interface Move {
    int[] image(int row, int column, int lastRow, int lastColumn);
  }

  private final String id;
  private final Move move;

  private Symmetry(String id, Move move) {
    this.id = id;
    this.move = move;
  }

  /** Returns all symmetries. */
  public static List<Symmetry> all() {
    return List.of(NONE, ROTATE_180, ROTATE_90, MIRROR, DIAGONAL, FLIP, ANTIDIAGONAL);
  }

  /**
   * Returns the symmetry of the filled cells, or {@link #NONE} if there is no symmetry or no such
   * cell. Of several it names a quarter turn first, and otherwise the first of {@link #all}.
   */
  public static Symmetry of(Grid givens) {
    if (givens.filledCount() > 0) {
      for (Symmetry symmetry : all()) {
        if (symmetry != NONE && symmetry.isKeptBy(givens)) {
          return ROTATE_90.isKeptBy(givens) ? ROTATE_90 : symmetry;
        }
      }
    }
    return NONE;
  }

  /** Returns the symmetry with this id, if there is one. */
  public static Optional<Symmetry> byId(String id) {
    return all().stream().filter(symmetry -> symmetry.id.equals(id)).findFirst();
  }

  /** Returns its name on the command line, which never changes. */
  public String id() {
    return id;
  }

  /** Returns whether the filled cells have this symmetry. Extra cells do not count. */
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

  /**
   * Returns the cell that must be given if this one is, or {@link Shape#NO_CELL} if the shape has
   * none there. An extra cell is its own image.
   */
  public int image(Shape shape, int cell) {
    if (cell >= shape.gridCellCount()) {
      return cell;
    }
    int lastRow = shape.rowCount() - 1;
    int lastColumn = shape.columnCount() - 1;
    if (lastRow != lastColumn && (this == ROTATE_90 || this == DIAGONAL || this == ANTIDIAGONAL)) {
      return Shape.NO_CELL;
    }
    int[] place = move.image(shape.rowOf(cell), shape.columnOf(cell), lastRow, lastColumn);
    return shape.cellAt(place[0], place[1]);
  }

  private static int[] at(int row, int column) {
    return new int[] {row, column};
  }

  /** Returns the groups of cells that are given or blank together. */
  int[][] orbits(Shape shape) {
    if (IntStream.range(0, shape.cellCount()).anyMatch(it -> image(shape, it) == Shape.NO_CELL)) {
      throw new IllegalArgumentException("the grid itself lacks the symmetry " + id);
    }
    List<int[]> orbits = new ArrayList<>();
    for (int first = 0; first < shape.cellCount(); first++) {
      int[] orbit =
          IntStream.iterate(first, cell -> image(shape, cell))
              .limit(4)
              .distinct()
              .sorted()
              .toArray();
      if (orbit[0] == first) {
        orbits.add(orbit);
      }
    }
    return orbits.toArray(int[][]::new);
  }

  @Override
  public String toString() {
    return id;
  }
}

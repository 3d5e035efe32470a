package dev.nonet.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which cells a puzzle has, where they lie, and which values they take.
 *
 * <pre>{@code
 * Shape oblong = Shape.of(6, 9);
 * Shape fromZero = Shape.of(9, 9).withValues(0, 8);
 * Shape shaded = Shape.of(9, 9).withLayer("shade", 81, 9);
 * Shape twodoku = Shape.overlapping(9, new int[] {0, 0}, new int[] {6, 6});
 * }</pre>
 *
 * <p>The grid's own cells count from 0 in reading order, and the gaps between overlapping grids are
 * no cells. The extra cells follow, layer by layer.
 *
 * <p>Since 0 is a blank, a {@link Grid}, {@link Candidates} and a hint hold the <em>rank</em> of a
 * value: 1 for the lowest. That is the value itself unless the values start at 0. Rules and a
 * puzzle's {@link Alphabet} speak of the true values.
 */
public final class Shape {
  /** Stands for a place where there is no cell. */
  public static final int NO_CELL = -1;

  static final int MAX_SIZE = 64;
  private static final int MAX_GRIDS = 64;
  private static final int MAX_EXTRA_CELLS = 4096;

  private final int rowCount;
  private final int columnCount;
  private final int lowestValue;
  private final int valueCount;
  private final @Nullable Overlap overlap;
  private final List<Area> layers;

  private Shape(
      int rowCount,
      int columnCount,
      int lowestValue,
      int valueCount,
      @Nullable Overlap overlap,
      List<Area> layers) {
    this.rowCount = rowCount;
    this.columnCount = columnCount;
    this.lowestValue = lowestValue;
    this.valueCount = valueCount;
    this.overlap = overlap;
    this.layers = layers;
  }

  /**
   * Returns a rectangle with the values from 1 to its longer side.
   *
   * @throws IllegalArgumentException unless each side is from 1 to 64
   */
  public static Shape of(int rowCount, int columnCount) {
    Layout.requireSize(rowCount);
    Layout.requireSize(columnCount);
    return new Shape(rowCount, columnCount, 1, Math.max(rowCount, columnCount), null, List.of());
  }

  /**
   * Returns square grids of one size that may share cells, as the five of a Samurai do.
   *
   * @param corners the row and the column of each grid's first cell, from 0
   * @throws IllegalArgumentException unless there are from 1 to 64 grids, which start in the first
   *     row and the first column and fit into 64x64
   */
  public static Shape overlapping(int size, int[]... corners) {
    Layout.requireSize(size);
    if (corners.length < 1 || corners.length > MAX_GRIDS) {
      throw new IllegalArgumentException("a puzzle has from 1 to " + MAX_GRIDS + " grids");
    }
    Overlap overlap = new Overlap(size, corners);
    return overlap.grids.size() == 1
        ? of(size, size)
        : new Shape(overlap.rowCount, overlap.columnCount, 1, size, overlap, List.of());
  }

  /**
   * Returns this shape with other values. If there are more than a house has cells, its values only
   * differ.
   *
   * @throws IllegalArgumentException unless they start at 0 or 1, are at most 64, and can fill a
   *     row and a column
   */
  public Shape withValues(int lowest, int highest) {
    int least = longerSide();
    if (lowest != 0 && lowest != 1) {
      throw new IllegalArgumentException("the values start at 0 or 1, not at " + lowest);
    }
    if (highest < lowest + least - 1 || highest >= lowest + MAX_SIZE) {
      throw new IllegalArgumentException(
          "this grid takes from %s to %s values, not %s-%s"
              .formatted(least, MAX_SIZE, lowest, highest));
    }
    return new Shape(rowCount, columnCount, lowest, highest - lowest + 1, overlap, layers);
  }

  /**
   * Returns this shape with extra cells, which take the grid's values and lie in no house. They
   * form a rectangle of their own, whose last row may be short.
   *
   * @param name a new word of the letters a to z
   * @param cellCount the number of all its cells, not of its rows: 81 for a 9x9
   * @throws IllegalArgumentException for another name, or over 4,096 extra cells in all
   */
  public Shape withLayer(String name, int cellCount, int columnCount) {
    if (!name.matches("[a-z]{1,40}") || layers.stream().anyMatch(it -> it.name.equals(name))) {
      throw new IllegalArgumentException(
          "each layer of extra cells needs a name of its own, of up to 40 letters from a to z");
    }
    int first = cellCount();
    int room = MAX_EXTRA_CELLS - (first - gridCellCount());
    if (cellCount < 1 || columnCount < 1 || cellCount > room) {
      throw new IllegalArgumentException("a puzzle's layers have from 1 to 4,096 cells in all");
    }
    int[] cells = new int[cellCount];
    Arrays.setAll(cells, i -> first + i);
    List<Area> more = new ArrayList<>(layers);
    more.add(new Area(name, Math.min(columnCount, cellCount), cells));
    return new Shape(
        rowCount, this.columnCount, lowestValue, valueCount, overlap, List.copyOf(more));
  }

  /** Returns the length of the longest row or column of any one grid. */
  int longerSide() {
    return overlap == null ? Math.max(rowCount, columnCount) : overlap.size;
  }

  /** Returns whether this is one square, with the values from 1 to its side and no extra cells. */
  public boolean isUsual() {
    return rowCount == valueCount
        && columnCount == valueCount
        && lowestValue == 1
        && overlap == null
        && layers.isEmpty();
  }

  /** Returns the height of the grid, or of all overlapping grids together. */
  public int rowCount() {
    return rowCount;
  }

  /** Returns the width of the grid, or of all overlapping grids together. */
  public int columnCount() {
    return columnCount;
  }

  /** Returns the lowest value, which is 0 or 1. */
  public int lowestValue() {
    return lowestValue;
  }

  /** Returns the highest value. */
  public int highestValue() {
    return lowestValue + valueCount - 1;
  }

  /** Returns the number of values. They are consecutive. */
  public int valueCount() {
    return valueCount;
  }

  /** Returns the number of cells, extra cells included. */
  public int cellCount() {
    return layers.isEmpty() ? gridCellCount() : layers.get(layers.size() - 1).end();
  }

  /** Returns the number of cells that are not extra. */
  public int gridCellCount() {
    return overlap == null ? rowCount * columnCount : overlap.placeOfCell.length;
  }

  /** Returns the overlapping grids in reading order, or else the only one. */
  public List<Area> grids() {
    if (overlap != null) {
      return overlap.grids;
    }
    int[] cells = new int[gridCellCount()];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = cell;
    }
    return List.of(new Area("grid", columnCount, cells));
  }

  /** Returns the layers of extra cells. */
  public List<Area> layers() {
    return layers;
  }

  /** Returns a cell's row from 0, which for an extra cell counts within its layer. */
  public int rowOf(int cell) {
    Area layer = layerOf(cell);
    return layer == null ? place(cell) / columnCount : (cell - layer.cells[0]) / layer.columnCount;
  }

  /** Returns a cell's column from 0, which for an extra cell counts within its layer. */
  public int columnOf(int cell) {
    Area layer = layerOf(cell);
    return layer == null ? place(cell) % columnCount : (cell - layer.cells[0]) % layer.columnCount;
  }

  private int place(int cell) {
    return overlap == null ? cell : overlap.placeOfCell[cell];
  }

  private @Nullable Area layerOf(int cell) {
    if (cell < 0) {
      throw new IndexOutOfBoundsException(cell);
    }
    if (cell < gridCellCount()) {
      return null;
    }
    for (Area layer : layers) {
      if (cell < layer.end()) {
        return layer;
      }
    }
    throw new IndexOutOfBoundsException(cell);
  }

  /** Returns the cell of the grid where a row and a column meet, or {@link #NO_CELL}. */
  public int cellAt(int row, int column) {
    if (row < 0 || row >= rowCount || column < 0 || column >= columnCount) {
      return NO_CELL;
    }
    int place = row * columnCount + column;
    return overlap == null ? place : overlap.cellOfPlace[place];
  }

  /**
   * Returns the cell so many rows down and columns right of another, or {@link #NO_CELL}. No step
   * leads into a layer or out of it.
   */
  public int step(int cell, int down, int right) {
    Area layer = layerOf(cell);
    int row = rowOf(cell) + down;
    int column = columnOf(cell) + right;
    return layer == null ? cellAt(row, column) : layer.cellAt(row, column);
  }

  /**
   * Returns the name of a cell, such as {@code r1c2}. An extra cell is {@code shade.r1c2}, or
   * {@code sum.2} in a layer of one row.
   */
  public String cellName(int cell) {

    Area layer = layerOf(cell);
    String place = "r" + (rowOf(cell) + 1) + "c" + (columnOf(cell) + 1);
    if (layer == null) {
      return place;
    }
    return layer.name + "." + (layer.rowCount() == 1 ? columnOf(cell) + 1 : place);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape that
        && rowCount == that.rowCount
        && columnCount == that.columnCount
        && lowestValue == that.lowestValue
        && valueCount == that.valueCount
        && (overlap == that.overlap || grids().equals(that.grids()))
        && layers.equals(that.layers);
  }

  @Override
  public int hashCode() {
    return Objects.hash(rowCount, columnCount, lowestValue, valueCount, cellCount());
  }

  /** Returns its height and width, and whatever is unusual: {@code 9x9 with the values 0-8}. */
  @Override
  public String toString() {
    List<String> more = new ArrayList<>();
    if (overlap != null) {
      more.add(overlap.grids.size() + " grids");
    }

    if (lowestValue != 1 || valueCount != longerSide()) {
      more.add("the values " + lowestValue + "-" + highestValue());
    }
    if (!layers.isEmpty()) {
      more.add("extra cells");
    }
    String sides = rowCount + "x" + columnCount;
    return more.isEmpty() ? sides : sides + " with " + String.join(" and ", more);
  }

  /** A rectangle of cells: one of the grids, or a layer of extra cells. */
  public static final class Area {
    private final String name;
    private final int columnCount;
    private final int[] cells;

    Area(String name, int columnCount, int[] cells) {
      this.name = name;
      this.columnCount = columnCount;
      this.cells = cells;
    }

    /** Returns what it is called: {@code grid 2}, {@code shade}. */
    public String name() {
      return name;
    }

    /** Returns its height. */
    public int rowCount() {
      return (cells.length + columnCount - 1) / columnCount;
    }

    /** Returns its width. */
    public int columnCount() {
      return columnCount;
    }

    /** Returns a copy of its cells in reading order. */
    public int[] cells() {
      return cells.clone();
    }

    /** Returns the cell in one of its own rows and columns, from 0, or {@link #NO_CELL}. */
    public int cellAt(int row, int column) {
      long index = (long) row * columnCount + column;
      boolean isInside = row >= 0 && column >= 0 && column < columnCount && index < cells.length;
      return isInside ? cells[(int) index] : NO_CELL;
    }

    private int end() {
      return cells[cells.length - 1] + 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Area that
          && name.equals(that.name)
          && columnCount == that.columnCount
          && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
      return name;
    }
  }
}

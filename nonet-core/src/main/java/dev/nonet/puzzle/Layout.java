package dev.nonet.puzzle;

import dev.nonet.puzzle.House.Kind;
import dev.nonet.puzzle.dimensions.Boxes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Shape} of a grid and its houses. Rows and columns are always houses.
 *
 * <pre>{@code
 * Layout classic = Layout.of(9);
 * Layout tallBoxesAndDiagonals = Layout.ofBoxes(3, 2).withDiagonals();
 * Layout oblong = Layout.ofBoxes(Shape.of(6, 9), 3, 3);
 * }</pre>
 */
public final class Layout {
  private static final int MAX_SIZE = Shape.MAX_SIZE;
  private static final List<Kind> ORDER =
      List.of(Kind.ROW, Kind.COLUMN, Kind.BOX, Kind.REGION, Kind.DIAGONAL, Kind.EXTRA);

  /** The classic 9x9 with its 3x3 boxes. */
  public static final Layout CLASSIC = build(Shape.of(9, 9), 3, 3);

  private final Shape shape;
  private final int boxHeight;
  private final int boxWidth;
  private final List<House> houses;

  private Layout(Shape shape, int boxHeight, int boxWidth, List<House> houses) {
    this.shape = shape;
    this.boxHeight = boxHeight;
    this.boxWidth = boxWidth;
    this.houses = List.copyOf(houses);
  }

  /** Returns the largest size that a grid can have, which is 64. */
  public static int maxSize() {
    return MAX_SIZE;
  }

  /**
   * Returns the usual layout of a size: boxes as square as possible and wider than high, or none if
   * the size is prime.
   *
   * @throws IllegalArgumentException unless the size is from 1 to 64
   */
  public static Layout of(int size) {
    requireSize(size);
    int height = (int) Math.sqrt(size);
    while (size % height != 0) {
      height--;
    }
    return ofBoxes(height, size / height);
  }

  /**
   * Returns the layout whose boxes have this shape. A box one cell high or wide would only repeat a
   * line, so {@code ofBoxes(1, n)} is a Latin square without boxes.
   *
   * @throws IllegalArgumentException unless a box has from 1 to 64 cells
   */
  public static Layout ofBoxes(int height, int width) {
    if (height < 1 || width < 1 || (long) height * width > MAX_SIZE) {
      throw new IllegalArgumentException(
          "a box has from 1 to " + MAX_SIZE + " cells, and " + height + "x" + width + " has not");
    }
    if (height == 3 && width == 3) {
      return CLASSIC;
    }
    return build(Shape.of(height * width, height * width), height, width);
  }

  /**
   * Returns the usual layout of a shape. Its boxes have as many cells as the longer side of a grid,
   * and are as square as possible. If no such boxes tile the grid, there are none.
   */
  public static Layout of(Shape shape) {
    return Boxes.squarest(shape, shape.longerSide());
  }

  /**
   * Returns the layout of a shape with boxes of this height and width, or none if either is 1.
   *
   * @throws IllegalArgumentException unless they tile the grid, and there are enough values to fill
   *     one
   */
  public static Layout ofBoxes(Shape shape, int height, int width) {
    boolean hasBoxes = Math.min(height, width) != 1;
    if (hasBoxes && !(Boxes.tile(shape, height, width) && height * width <= shape.valueCount())) {
      throw new IllegalArgumentException(
          "boxes of " + height + "x" + width + " do not fit a grid of " + shape);
    }
    return build(shape, height, width);
  }

  static void requireSize(int size) {
    if (size < 1 || size > MAX_SIZE) {
      throw new IllegalArgumentException(
          "the size of a grid is from 1 to " + MAX_SIZE + ", not " + size);
    }
  }

  private static Layout build(Shape shape, int height, int width) {
    boolean hasBoxes = height > 1 && width > 1;
    Shape.Area grid = shape.grids().get(0);
    List<House> houses = new ArrayList<>(Tiles.of(shape, Kind.ROW, 1, grid.columnCount()));
    houses.addAll(Tiles.of(shape, Kind.COLUMN, grid.rowCount(), 1));
    if (hasBoxes) {
      houses.addAll(Tiles.of(shape, Kind.BOX, height, width));
    }
    return new Layout(shape, hasBoxes ? height : 1, hasBoxes ? width : grid.columnCount(), houses);
  }

  /**
   * Returns this layout with both long diagonals of each grid as houses.
   *
   * @throws IllegalArgumentException if the grid is not square, as do the methods for one diagonal
   */
  public Layout withDiagonals() {
    return withFallingDiagonal().withRisingDiagonal();
  }

  /** Returns this layout with the diagonal from the top left to the bottom right as a house. */
  public Layout withFallingDiagonal() {
    return withDiagonal(false);
  }

  /** Returns this layout with the diagonal from the bottom left to the top right as a house. */
  public Layout withRisingDiagonal() {
    return withDiagonal(true);
  }

  private Layout withDiagonal(boolean rises) {
    Layout layout = this;
    for (House diagonal : Tiles.diagonals(shape, rises)) {
      layout = houses.contains(diagonal) ? layout : layout.with(diagonal);
    }
    return layout;
  }

  /**
   * Returns this layout with jigsaw regions in place of its boxes or its earlier regions. They are
   * numbered in the order of their first cells.
   *
   * @param regionOfCell a label for each cell of the grid; cells with the same label form a region
   * @throws IllegalArgumentException unless every region is a {@linkplain #withExtraHouse house}
   */
  public Layout withRegions(int... regionOfCell) {
    int cellCount = shape.gridCellCount();
    if (regionOfCell.length != cellCount) {
      throw new IllegalArgumentException(
          "regions are given for " + regionOfCell.length + " cells, not " + cellCount);
    }
    List<int[]> regions = new ArrayList<>();
    for (int label : Arrays.stream(regionOfCell).distinct().toArray()) {
      regions.add(IntStream.range(0, cellCount).filter(at -> regionOfCell[at] == label).toArray());
    }
    return withRegions(regions, shape.isUsual() ? size() : 1);
  }

  /**
   * Returns this layout with regions that may be smaller than a row, and may leave cells out.
   *
   * @throws IllegalArgumentException if two overlap, or one has more cells than there are values
   */
  public Layout withRegions(List<int[]> regions) {
    Set<Integer> seen = new HashSet<>();
    for (int cell : regions.stream().flatMapToInt(Arrays::stream).toArray()) {
      if (!seen.add(cell) && cell >= 0 && cell < cellCount()) {
        throw new IllegalArgumentException(cellName(cell) + " lies in two regions");
      }
    }
    List<int[]> inOrder = new ArrayList<>(regions);
    inOrder.sort(Comparator.comparingInt(region -> Arrays.stream(region).min().orElse(0)));
    return withRegions(inOrder, 1);
  }

  private Layout withRegions(List<int[]> regions, int leastCells) {
    List<House> kept = new ArrayList<>(houses);
    kept.removeIf(house -> house.kind() == Kind.BOX || house.kind() == Kind.REGION);
    for (int i = 0; i < regions.size(); i++) {
      kept.add(checkedHouse(Kind.REGION, i + 1, regions.get(i), leastCells));
    }
    return new Layout(shape, 1, shape.grids().get(0).columnCount(), sorted(kept));
  }

  /**
   * Returns this layout with one more house.
   *
   * @throws IllegalArgumentException unless these are as many different cells as there are values.
   *     In a shape that is not {@linkplain Shape#isUsual usual}, they may be fewer
   */
  public Layout withExtraHouse(int... cells) {
    int number = houses(Kind.EXTRA).size() + 1;
    return with(checkedHouse(Kind.EXTRA, number, cells, shape.isUsual() ? size() : 1));
  }

  /**
   * Returns this layout with the windows of Windoku as extra houses. They have the shape of a box,
   * start at r2c2 and lie one cell apart.
   *
   * @throws IllegalArgumentException if there are no boxes
   */
  public Layout withWindows() {
    requireBoxes("windows");
    return withExtraHouses(Tiles.windows(shape, boxHeight, boxWidth));
  }

  /**
   * Returns this layout with an extra house for each place in a box: that cell of every box.
   *
   * @throws IllegalArgumentException if there are no boxes
   */
  public Layout withDisjointGroups() {
    requireBoxes("disjoint groups");
    return withExtraHouses(Tiles.disjointGroups(shape, boxHeight, boxWidth));
  }

  private Layout withExtraHouses(List<int[]> more) {
    Layout layout = this;
    for (int[] cells : more) {
      layout = layout.withExtraHouse(cells);
    }
    return layout;
  }

  private void requireBoxes(String purpose) {
    if (!hasBoxes()) {
      throw new IllegalArgumentException(purpose + " need a grid with boxes");
    }
  }

  private House checkedHouse(Kind kind, int number, int[] cells, int least) {
    int[] distinct = Arrays.stream(cells).distinct().sorted().toArray();
    House house = new House(kind, number, distinct, null);
    if (distinct.length != cells.length || cells.length < least || cells.length > size()) {
      String count = (least == size() ? "" : "up to ") + size();
      throw new IllegalArgumentException(
          house.name() + " must list " + count + " different cells, each once");
    }
    if (distinct[0] < 0 || distinct[cells.length - 1] >= shape.gridCellCount()) {
      throw new IllegalArgumentException(house.name() + " has a cell outside the grid");
    }
    return house;
  }

  private Layout with(House house) {
    List<House> more = new ArrayList<>(houses);
    more.add(house);
    return new Layout(shape, boxHeight, boxWidth, sorted(more));
  }

  /** A fixed order makes layouts equal in whatever order their houses were added. */
  private static List<House> sorted(List<House> houses) {
    houses.sort(
        Comparator.comparingInt((House house) -> ORDER.indexOf(house.kind()))
            .thenComparingInt(House::number));
    return houses;
  }

  /** Returns its cells and values. */
  public Shape shape() {
    return shape;
  }

  /**
   * Returns the number of values. In a {@linkplain Shape#isUsual usual} shape, that is also the
   * number of cells in a row, and the largest value.
   */
  public int size() {
    return shape.valueCount();
  }

  /** Returns the number of cells, extra cells included. */
  public int cellCount() {
    return shape.cellCount();
  }

  /**
   * Returns whether its shape is {@linkplain Shape#isUsual usual}, and any boxes or regions cover
   * the grid with houses of the full size. Only such a puzzle can be transformed, or solved by a
   * textbook strategy.
   */
  public boolean isRegular() {
    List<House> regions = houses(hasBoxes() ? Kind.BOX : Kind.REGION);
    boolean isTiled = regions.isEmpty() || regions.size() == size();
    for (House region : regions) {
      isTiled &= region.cells().length == size();
    }
    return shape.isUsual() && isTiled;
  }

  /** Returns whether the grid has rectangular boxes. */
  public boolean hasBoxes() {
    return boxHeight > 1;
  }

  /** Returns the number of rows in a box, or 1 if there are no boxes. */
  public int boxHeight() {
    return boxHeight;
  }

  /** Returns the number of columns in a box, or in a row if there are no boxes. */
  public int boxWidth() {
    return boxWidth;
  }

  /** Returns all houses: rows, columns, boxes or regions, diagonals, and then any others. */
  public List<House> houses() {
    return houses;
  }

  /** Returns the houses of one kind, by number. */
  public List<House> houses(House.Kind kind) {
    Objects.requireNonNull(kind);
    List<House> chosen = new ArrayList<>();
    for (House house : houses) {
      if (house.kind() == kind) {
        chosen.add(house);
      }
    }
    return List.copyOf(chosen);
  }

  /** Returns the name that players use for a cell: cell 1 is {@code r1c2}. */
  public String cellName(int cell) {
    return shape.cellName(cell);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Layout that && shape.equals(that.shape) && houses.equals(that.houses));
  }

  @Override
  public int hashCode() {
    return houses.hashCode();
  }

  @Override
  public String toString() {
    String boxes = hasBoxes() ? boxHeight + "x" + boxWidth : "no";
    return shape
        + (shape.isUsual() ? " with " : ", ")
        + boxes
        + " boxes, "
        + houses.size()
        + " houses";
  }
}

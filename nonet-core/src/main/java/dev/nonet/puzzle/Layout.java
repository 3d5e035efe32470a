package dev.nonet.puzzle;

import dev.nonet.puzzle.House.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The size of a grid and its houses. Rows and columns are always houses.
 *
 * <pre>{@code
 * Layout classic = Layout.of(9);
 * Layout tallBoxesAndDiagonals = Layout.ofBoxes(3, 2).withDiagonals();
 * }</pre>
 */
public final class Layout {
  private static final int MAX_SIZE = 64;
  private static final List<Kind> ORDER =
      List.of(Kind.ROW, Kind.COLUMN, Kind.BOX, Kind.REGION, Kind.DIAGONAL, Kind.EXTRA);

  /** The classic 9x9 with its 3x3 boxes. */
  public static final Layout CLASSIC = build(3, 3);

  private final int boxHeight;
  private final int boxWidth;
  private final List<House> houses;

  private Layout(int boxHeight, int boxWidth, List<House> houses) {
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
    return width == 1 ? build(1, height) : build(height, width);
  }

  static void requireSize(int size) {
    if (size < 1 || size > MAX_SIZE) {
      throw new IllegalArgumentException(
          "the size of a grid is from 1 to " + MAX_SIZE + ", not " + size);
    }
  }

  private static Layout build(int height, int width) {
    int size = height * width;
    List<House> houses = new ArrayList<>();
    tile(houses, Kind.ROW, 1, size);
    tile(houses, Kind.COLUMN, size, 1);
    if (height > 1) {
      tile(houses, Kind.BOX, height, width);
    }
    return new Layout(height, width, houses);
  }

  /** Covers the grid with rectangles. As many fit across as one of them is high. */
  private static void tile(List<House> houses, Kind kind, int height, int width) {
    int size = height * width;
    for (int tile = 0; tile < size; tile++) {
      int corner = (tile / height * height) * size + (tile % height) * width;
      int[] cells = new int[size];
      for (int i = 0; i < size; i++) {
        cells[i] = corner + (i / width) * size + i % width;
      }
      houses.add(new House(kind, tile + 1, cells));
    }
  }

  /** Returns this layout with both long diagonals as houses. */
  public Layout withDiagonals() {
    return withFallingDiagonal().withRisingDiagonal();
  }

  /** Returns this layout with the diagonal from the top left to the bottom right as a house. */
  public Layout withFallingDiagonal() {
    return withDiagonal(1, 0, size() + 1);
  }

  /** Returns this layout with the diagonal from the bottom left to the top right as a house. */
  public Layout withRisingDiagonal() {
    return withDiagonal(2, size() - 1, size() - 1);
  }

  private Layout withDiagonal(int number, int first, int stride) {
    int[] cells = new int[size()];
    Arrays.setAll(cells, i -> first + i * stride);
    House diagonal = new House(Kind.DIAGONAL, number, cells);
    return houses.contains(diagonal) ? this : with(diagonal);
  }

  /**
   * Returns this layout with jigsaw regions in place of its boxes or its earlier regions. They are
   * numbered in the order of their first cells.
   *
   * @param regionOfCell a label for each cell; cells with the same label form a region
   * @throws IllegalArgumentException unless every region has as many cells as a row
   */
  public Layout withRegions(int... regionOfCell) {
    if (regionOfCell.length != cellCount()) {
      throw new IllegalArgumentException(
          "regions are given for " + regionOfCell.length + " cells, not " + cellCount());
    }
    List<House> kept = new ArrayList<>(houses);
    kept.removeIf(house -> house.kind() == Kind.BOX || house.kind() == Kind.REGION);
    int number = 0;
    for (int label : Arrays.stream(regionOfCell).distinct().toArray()) {
      int[] cells =
          IntStream.range(0, cellCount()).filter(cell -> regionOfCell[cell] == label).toArray();
      kept.add(checkedHouse(Kind.REGION, ++number, cells));
    }
    return new Layout(1, size(), sorted(kept));
  }

  /**
   * Returns this layout with one more house.
   *
   * @throws IllegalArgumentException unless these are as many different cells as a row has
   */
  public Layout withExtraHouse(int... cells) {
    return with(checkedHouse(Kind.EXTRA, houses(Kind.EXTRA).size() + 1, cells));
  }

  /**
   * Returns this layout with the windows of Windoku as extra houses. They have the shape of a box,
   * start at r2c2 and lie one cell apart.
   *
   * @throws IllegalArgumentException if there are no boxes
   */
  public Layout withWindows() {
    int[] box = boxes("windows").get(0).cells();
    Layout layout = this;
    for (int top = 1; top + boxHeight < size(); top += boxHeight + 1) {
      for (int left = 1; left + boxWidth < size(); left += boxWidth + 1) {
        int corner = top * size() + left;
        layout = layout.withExtraHouse(Arrays.stream(box).map(cell -> corner + cell).toArray());
      }
    }
    return layout;
  }

  /**
   * Returns this layout with an extra house for each place in a box: that cell of every box.
   *
   * @throws IllegalArgumentException if there are no boxes
   */
  public Layout withDisjointGroups() {
    List<int[]> boxes = boxes("disjoint groups").stream().map(House::cells).toList();
    Layout layout = this;
    for (int i = 0; i < size(); i++) {
      int place = i;
      layout = layout.withExtraHouse(boxes.stream().mapToInt(box -> box[place]).toArray());
    }
    return layout;
  }

  private List<House> boxes(String purpose) {
    if (!hasBoxes()) {
      throw new IllegalArgumentException(purpose + " need a grid with boxes");
    }
    return houses(Kind.BOX);
  }

  private House checkedHouse(Kind kind, int number, int[] cells) {
    int[] distinct = Arrays.stream(cells).distinct().sorted().toArray();
    House house = new House(kind, number, distinct);
    if (distinct.length != size() || cells.length != size()) {
      throw new IllegalArgumentException(
          house.name() + " must list " + size() + " different cells, each once");
    }
    if (distinct[0] < 0 || distinct[size() - 1] >= cellCount()) {
      throw new IllegalArgumentException(house.name() + " has a cell outside the grid");
    }
    return house;
  }

  private Layout with(House house) {
    List<House> more = new ArrayList<>(houses);
    more.add(house);
    return new Layout(boxHeight, boxWidth, sorted(more));
  }

  /** A fixed order makes layouts equal in whatever order their houses were added. */
  private static List<House> sorted(List<House> houses) {
    houses.sort(
        Comparator.comparingInt((House house) -> ORDER.indexOf(house.kind()))
            .thenComparingInt(House::number));
    return houses;
  }

  /** Returns the number of cells in a row, which is also the largest value. */
  public int size() {
    return boxHeight * boxWidth;
  }

  /** Returns the number of cells in the grid. */
  public int cellCount() {
    return size() * size();
  }

  /** Returns whether the grid has rectangular boxes. */
  public boolean hasBoxes() {
    return boxHeight > 1;
  }

  /** Returns the number of rows in a box, or 1 if there are no boxes. */
  public int boxHeight() {
    return boxHeight;
  }

  /** Returns the number of columns in a box, or the size if there are no boxes. */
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
    Objects.checkIndex(cell, cellCount());
    return "r" + (cell / size() + 1) + "c" + (cell % size() + 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Layout that && houses.equals(that.houses));
  }

  @Override
  public int hashCode() {
    return houses.hashCode();
  }

  @Override
  public String toString() {
    String boxes = hasBoxes() ? boxHeight + "x" + boxWidth : "no";
    return size() + "x" + size() + " with " + boxes + " boxes, " + houses.size() + " houses";
  }
}

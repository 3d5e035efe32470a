package dev.nonet.model;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.House.Kind;
import dev.nonet.puzzle.Layout;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells and houses of a {@link Layout}, as tables. Immutable.
 *
 * <p>Houses are numbered in the order in which hints and the rating scale scan them. A box is a
 * rectangular box or a jigsaw region.
 *
 * <pre>
 * | boxes | columns | rows | diagonals and other houses |
 * 0       boxCount                                      houseCount
 * </pre>
 *
 * <p>A <em>slot</em> is a cell's index in a house, so the slots of a row are its columns.
 *
 * <p>The methods that reckon with a cell's row and column are for a {@linkplain #isRegular regular}
 * layout. In others, a cell may lie in two rows or in none; its {@link Shape} knows where it is.
 */
public final class Geometry {
  /** Stands for no house. */
  public static final int NO_HOUSE = -1;

  /** Stands for no cell. */
  public static final int NO_CELL = -1;

  private static final Geometry CLASSIC = new Geometry(Layout.CLASSIC);

  private final Layout layout;
  private final boolean isRegular;
  private final int rowCount;
  private final int columnCount;
  private final int boxCount;

  // By house.
  private final House[] houses;
  private final int[][] cellsOfHouse;
  private final CellSet[] cellSetOfHouse;

  private final int[] housesInLayoutOrder;

  // By cell.
  private final int[][] housesOfCell;
  private final int[][] slotsOfCell;

  // Built on first use, since plain search needs none. Threads that race build equal values.
  private @Nullable Peers peers;
  private @Nullable List<Intersection> intersections;
  private @Nullable List<Orientation> orientations;

  private Geometry(Layout layout) {
    this.layout = layout;
    isRegular = layout.isRegular();
    rowCount = layout.houses(Kind.ROW).size();
    columnCount = layout.houses(Kind.COLUMN).size();
    boxCount = layout.houses(Kind.BOX).size() + layout.houses(Kind.REGION).size();
    houses = new House[layout.houses().size()];
    cellsOfHouse = new int[houses.length][];
    cellSetOfHouse = new CellSet[houses.length];
    housesInLayoutOrder = new int[houses.length];
    int[] memberships = new int[layout.cellCount()];
    for (int index = 0; index < houses.length; index++) {
      int house = numberOf(layout.houses().get(index), index);
      housesInLayoutOrder[index] = house;
      houses[house] = layout.houses().get(index);
      cellsOfHouse[house] = houses[house].cells();
      cellSetOfHouse[house] = CellSet.of(cellsOfHouse[house]);
      for (int cell : cellsOfHouse[house]) {
        memberships[cell]++;
      }
    }
    housesOfCell = new int[memberships.length][];
    slotsOfCell = new int[memberships.length][];
    for (int cell = 0; cell < memberships.length; cell++) {
      housesOfCell[cell] = new int[memberships[cell]];
      slotsOfCell[cell] = new int[memberships[cell]];
    }
    int[] listed = new int[memberships.length];
    listInCells(0, boxCount, listed);
    listInCells(row(0), row(rowCount), listed);
    listInCells(column(0), column(columnCount), listed);
    listInCells(row(rowCount), houses.length, listed);
  }

  /** Returns the tables of a layout. */
  public static Geometry of(Layout layout) {
    return layout.equals(Layout.CLASSIC) ? CLASSIC : new Geometry(layout);
  }

  private int numberOf(House house, int indexInLayout) {
    int index = house.number() - 1;
    if (house.kind() == Kind.BOX || house.kind() == Kind.REGION) {
      return index;
    }
    if (house.kind() == Kind.COLUMN) {
      return column(index);
    }
    return house.kind() == Kind.ROW ? row(index) : indexInLayout;
  }

  /** Appends a range of houses to the lists of their cells, of which so much is filled. */
  private void listInCells(int from, int to, int[] listed) {
    for (int house = from; house < to; house++) {
      for (int slot = 0; slot < length(house); slot++) {
        int cell = cell(house, slot);
        housesOfCell[cell][listed[cell]] = house;
        slotsOfCell[cell][listed[cell]++] = slot;
      }
    }
  }

  /** Returns the layout that these tables describe. */
  public Layout layout() {
    return layout;
  }

  /** Returns whether the layout is {@linkplain Layout#isRegular regular}. */
  public boolean isRegular() {
    return isRegular;
  }

  /** Returns whether a house holds every value. If it is too short, its values only differ. */
  public boolean isComplete(int house) {
    return length(house) == layout.size();
  }

  /** Returns the number of cells. */
  public int cellCount() {
    return housesOfCell.length;
  }

  /** Returns the number of rows that are houses: 45 in a Samurai. */
  public int rowCount() {
    return rowCount;
  }

  /** Returns the number of columns that are houses. */
  public int columnCount() {
    return columnCount;
  }

  /** Returns the index of a cell's row, from 0. */
  public int rowOf(int cell) {
    return cell / columnCount;
  }

  /** Returns the index of a cell's column, from 0. */
  public int columnOf(int cell) {
    return cell % columnCount;
  }

  /** Returns the cell where a row and a column meet. */
  public int cellAt(int row, int column) {
    return row * columnCount + column;
  }

  /** Returns the number of houses. */
  public int houseCount() {
    return houses.length;
  }

  /** Returns the number of boxes or regions, which may be 0. */
  public int boxCount() {
    return boxCount;
  }

  /**
   * Returns all houses in the order of {@link Layout#houses}, rows first. Engines set up their
   * constraints in this order, which decides the order of the solutions.
   */
  public int[] housesInLayoutOrder() {
    return housesInLayoutOrder;
  }

  /** Returns the house with this number. */
  public House house(int house) {
    return houses[house];
  }

  /** Returns whether a house is a box or a jigsaw region. */
  public boolean isBox(int house) {
    return house < boxCount;
  }

  /** Returns whether a house is a row or a column. */
  public boolean isLine(int house) {
    return house >= boxCount && house < row(rowCount);
  }

  /** Returns the house that is this column, counted from 0. */
  public int column(int index) {
    return boxCount + index;
  }

  /** Returns the house that is this row, counted from 0. */
  public int row(int index) {
    return boxCount + columnCount + index;
  }

  /** Returns the first row that holds a cell, or {@link #NO_HOUSE} for an extra cell. */
  public int rowThrough(int cell) {
    return firstOf(Kind.ROW, housesOf(cell));
  }

  /** Returns the first column that holds a cell, or {@link #NO_HOUSE} for an extra cell. */
  public int columnThrough(int cell) {
    return firstOf(Kind.COLUMN, housesOf(cell));
  }

  int firstOf(Kind kind, int[] among) {
    for (int house : among) {
      if (houses[house].kind() == kind) {
        return house;
      }
    }
    return NO_HOUSE;
  }

  /** Returns the number of cells in a house. */
  public int length(int house) {
    return cellsOfHouse[house].length;
  }

  /** Returns the cell in a slot of a house. */
  public int cell(int house, int slot) {
    return cellsOfHouse[house][slot];
  }

  /** Returns the cells of a house by slot, which is in ascending order. */
  public int[] cellsOf(int house) {
    return cellsOfHouse[house];
  }

  /** Returns the cells of a house as a set. */
  public CellSet cells(int house) {
    return cellSetOfHouse[house];
  }

  /** Returns the cells in these slots of a house. */
  public CellSet cells(int house, long slots) {
    int[] cells = Bits.each(slots);
    for (int i = 0; i < cells.length; i++) {
      cells[i] = cell(house, cells[i]);
    }
    return CellSet.of(cells);
  }

  /** Returns the slots of a house that are among these cells. */
  public long slots(int house, CellSet cells) {
    long slots = 0;
    for (int slot = 0; slot < length(house); slot++) {
      slots |= cells.contains(cell(house, slot)) ? Bits.of(slot) : 0;
    }
    return slots;
  }

  /** Returns a cell's houses in the order in which chains follow them: box, row, column, others. */
  public int[] housesOf(int cell) {
    return housesOfCell[cell];
  }

  /** Returns a cell's slot in each of {@link #housesOf its houses}. */
  public int[] slotsOf(int cell) {
    return slotsOfCell[cell];
  }

  /**
   * Returns a new array of the houses that hold all of these cells, of which there must be some.
   */
  public int[] housesHolding(CellSet cells) {
    int[] shared = housesOf(cells.first()).clone();
    int count = 0;
    for (int house : shared) {
      if (cells(house).containsAll(cells)) {
        shared[count++] = house;
      }
    }
    return Arrays.copyOf(shared, count);
  }

  /**
   * Returns the house by which a hint says where a cell is: its box, or else its row, or {@link
   * #NO_HOUSE} for an extra cell.
   */
  public int houseAround(int cell) {
    return housesOfCell[cell].length == 0 ? NO_HOUSE : housesOfCell[cell][0];
  }

  /** Returns which cells share a house. */
  public Peers peers() {
    Peers built = peers;
    if (built == null) {
      built = Peers.inHouses(this);
      peers = built;
    }
    return built;
  }

  /** Returns every intersection, both ways round. Those with a box as their base come first. */
  public List<Intersection> intersections() {
    List<Intersection> built = intersections;
    if (built == null) {
      built = Intersection.allOf(this);
      intersections = built;
    }
    return built;
  }

  /** Returns the lines of each grid, both ways round. */
  public List<Orientation> orientations() {
    List<Orientation> built = orientations;
    if (built == null) {
      built = Orientation.allOf(this);
      orientations = built;
    }
    return built;
  }
}

package dev.nonet.logic.board;

import dev.nonet.engine.Ints;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.House.Kind;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@link Layout} as tables. Houses are numbered in the order in which the rating scale scans
 * them: boxes or regions, columns, rows, then any others. A slot is a cell's index in a house, so a
 * row's slots are its columns. Callers must not change the arrays that they are given.
 */
public final class Geometry {
  /** Stands for no house. */
  public static final int NO_HOUSE = -1;

  private static final Geometry CLASSIC = new Geometry(Layout.CLASSIC);

  private final Layout layout;
  private final int size;
  private final int boxCount;
  private final List<House> houses = new ArrayList<>();
  private final int[][] cellsOfHouse;
  private final CellSet[] houseSets;
  private final int[][] housesOfCell;
  private final int[][] slotsOfCell;
  private final CellSet[] singletons;
  private final CellSet[] peers;
  private final List<Crossing> crossings = new ArrayList<>();

  private Geometry(Layout layout) {
    this.layout = layout;
    size = layout.size();
    houses.addAll(layout.houses(Kind.BOX));
    houses.addAll(layout.houses(Kind.REGION));
    boxCount = houses.size();
    houses.addAll(layout.houses(Kind.COLUMN));
    houses.addAll(layout.houses(Kind.ROW));
    houses.addAll(layout.houses().subList(houses.size(), layout.houses().size()));
    cellsOfHouse = new int[houses.size()][];
    houseSets = new CellSet[houses.size()];
    for (int house = 0; house < houses.size(); house++) {
      cellsOfHouse[house] = houses.get(house).cells();
      houseSets[house] = CellSet.of(cellsOfHouse[house]);
    }
    housesOfCell = new int[cellCount()][];
    slotsOfCell = new int[cellCount()][];
    singletons = new CellSet[cellCount()];
    peers = new CellSet[cellCount()];
    for (int cell = 0; cell < cellCount(); cell++) {
      tabulate(cell);
    }
    int columnsEnd = boxCount + size;
    addCrossings(0, boxCount, 0, columnsEnd);
    addCrossings(0, boxCount, columnsEnd, houseCount());
    addCrossings(boxCount, houseCount(), 0, houseCount());
  }

  /** Returns the tables of a layout. */
  public static Geometry of(Layout layout) {
    return layout.equals(Layout.CLASSIC) ? CLASSIC : new Geometry(layout);
  }

  private void tabulate(int cell) {
    Ints own = new Ints();
    addHousesWith(cell, 0, boxCount, own);
    own.add(row(cell / size));
    own.add(column(cell % size));
    addHousesWith(cell, boxCount + 2 * size, houseCount(), own);
    housesOfCell[cell] = own.toArray();
    slotsOfCell[cell] = new int[own.size()];
    singletons[cell] = CellSet.of(cell);
    CellSet seen = CellSet.EMPTY;
    for (int i = 0; i < own.size(); i++) {
      slotsOfCell[cell][i] = Bits.first(slots(own.get(i), singletons[cell]));
      seen = seen.or(houseSets[own.get(i)]);
    }
    peers[cell] = seen.minus(singletons[cell]);
  }

  private void addHousesWith(int cell, int from, int to, Ints found) {
    for (int house = from; house < to; house++) {
      if (houseSets[house].contains(cell)) {
        found.add(house);
      }
    }
  }

  private void addCrossings(int baseFrom, int baseTo, int coverFrom, int coverTo) {
    for (int base = baseFrom; base < baseTo; base++) {
      for (int cover = coverFrom; cover < coverTo; cover++) {
        if (base != cover && houseSets[base].countShared(houseSets[cover]) > 1) {
          crossings.add(
              new Crossing(
                  base, cover, slots(base, houseSets[cover]), slots(cover, houseSets[base])));
        }
      }
    }
  }

  /** Returns the layout that these tables describe. */
  public Layout layout() {
    return layout;
  }

  /** Returns the number of digits, and of cells in a house. */
  public int size() {
    return size;
  }

  /** Returns the number of cells. */
  public int cellCount() {
    return size * size;
  }

  /** Returns the number of houses. */
  public int houseCount() {
    return cellsOfHouse.length;
  }

  /** Returns the house with this number. */
  public House house(int house) {
    return houses.get(house);
  }

  /** Returns whether a house is a box or a jigsaw region. */
  public boolean isBox(int house) {
    return house < boxCount;
  }

  /** Returns whether a house is a row or a column. */
  public boolean isLine(int house) {
    return house >= boxCount && house < boxCount + 2 * size;
  }

  /** Returns the house that is this column, counted from 0. */
  public int column(int index) {
    return boxCount + index;
  }

  /** Returns the house that is this row, counted from 0. */
  public int row(int index) {
    return boxCount + size + index;
  }

  /** Returns the cell in a slot of a house. */
  public int cell(int house, int slot) {
    return cellsOfHouse[house][slot];
  }

  /** Returns the cells of a house. */
  public CellSet cells(int house) {
    return houseSets[house];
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
    for (int slot = 0; slot < size; slot++) {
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

  /** Returns the houses that hold all of these cells, of which there must be some. */
  public int[] housesHolding(CellSet cells) {
    Ints shared = new Ints();
    for (int house : housesOf(cells.first())) {
      if (houseSets[house].containsAll(cells)) {
        shared.add(house);
      }
    }
    return shared.toArray();
  }

  /** Returns the set of one cell. */
  public CellSet only(int cell) {
    return singletons[cell];
  }

  /** Returns the other cells that share a house with a cell. */
  public CellSet peers(int cell) {
    return peers[cell];
  }

  /** Returns whether two different cells share a house. */
  public boolean sees(int cell, int other) {
    return peers[cell].contains(other);
  }

  /** Returns the cells that see every one of these, of which there must be some. */
  public CellSet seeingAll(CellSet cells) {
    int[] each = cells.each();
    CellSet common = peers[each[0]];
    for (int i = 1; i < each.length; i++) {
      common = common.and(peers[each[i]]);
    }
    return common;
  }

  /** Returns the cells that see at least one of these. */
  public CellSet seeingAny(CellSet cells) {
    CellSet seen = CellSet.EMPTY;
    for (int cell : cells.each()) {
      seen = seen.or(peers[cell]);
    }
    return seen;
  }

  /** Returns every crossing, both ways round; those with a box as their base come first. */
  public List<Crossing> crossings() {
    return crossings;
  }
}

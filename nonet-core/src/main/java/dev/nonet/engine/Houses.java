package dev.nonet.engine;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.util.List;

/** A layout's houses as arrays for inner loops. Callers share the arrays and only read them. */
public final class Houses {
  private final int size;
  private final int[][] cellsOfHouse;
  private final int[][] housesOfCell;

  /** Numbers the houses in the layout's order. */
  public Houses(Layout layout) {
    List<House> houses = layout.houses();
    size = layout.size();
    cellsOfHouse = new int[houses.size()][];
    int[] memberships = new int[layout.cellCount()];
    for (int house = 0; house < cellsOfHouse.length; house++) {
      cellsOfHouse[house] = houses.get(house).cells();
      for (int cell : cellsOfHouse[house]) {
        memberships[cell]++;
      }
    }
    housesOfCell = new int[memberships.length][];
    for (int cell = 0; cell < memberships.length; cell++) {
      housesOfCell[cell] = new int[memberships[cell]];
    }
    for (int house = cellsOfHouse.length - 1; house >= 0; house--) {
      for (int cell : cellsOfHouse[house]) {
        housesOfCell[cell][--memberships[cell]] = house;
      }
    }
  }

  /** Returns the number of cells in a house. */
  public int size() {
    return size;
  }

  /** Returns the number of houses. */
  public int count() {
    return cellsOfHouse.length;
  }

  /** Returns the cells of a house in ascending order. */
  public int[] cells(int house) {
    return cellsOfHouse[house];
  }

  /** Returns the houses in which a cell lies: its row, its column, and then any others. */
  public int[] around(int cell) {
    return housesOfCell[cell];
  }
}

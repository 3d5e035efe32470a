package dev.nonet.puzzle;

import dev.nonet.puzzle.House.Kind;
import dev.nonet.puzzle.Shape.Area;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The houses that lie in a regular pattern on each grid of a shape. */
final class Tiles {
  private Tiles() {}

  /** Covers each grid with rectangles. One that two grids share is listed once. */
  static List<House> of(Shape shape, Kind kind, int height, int width) {
    List<House> houses = new ArrayList<>();
    List<Area> grids = shape.grids();
    for (Area grid : grids) {
      for (int top = 0; top < grid.rowCount(); top += height) {
        for (int left = 0; left < grid.columnCount(); left += width) {
          int[] cells = rectangle(grid, top, left, height, width, 1, 1);
          int number = houses.size() + 1;
          if (grids.size() == 1) {
            houses.add(new House(kind, number, cells, null));
          } else if (houses.stream().noneMatch(known -> Arrays.equals(known.cells(), cells))) {
            houses.add(new House(kind, number, cells, nameAmongGrids(shape, kind, grid, cells[0])));
          }
        }
      }
    }
    return houses;
  }

  /** Rows and columns go by the numbers in the names of their cells. */
  private static String nameAmongGrids(Shape shape, Kind kind, Area grid, int first) {
    if (kind == Kind.BOX) {
      return "the box at " + shape.cellName(first);
    }
    int line = kind == Kind.ROW ? shape.rowOf(first) : shape.columnOf(first);
    return kind + " " + (line + 1) + " of " + grid;
  }

  static List<House> diagonals(Shape shape, boolean rises) {
    List<House> diagonals = new ArrayList<>();
    List<Area> grids = shape.grids();
    for (Area grid : grids) {
      int[] cells = new int[grid.rowCount()];
      if (grid.columnCount() != cells.length) {
        throw new IllegalArgumentException("diagonals need a square grid");
      }
      Arrays.setAll(cells, row -> grid.cellAt(row, rises ? cells.length - 1 - row : row));
      String name = rises ? "the rising diagonal" : "the falling diagonal";
      int number = 2 * diagonals.size() + (rises ? 2 : 1);
      diagonals.add(
          new House(Kind.DIAGONAL, number, cells, grids.size() == 1 ? name : name + " of " + grid));
    }
    return diagonals;
  }

  static List<int[]> windows(Shape shape, int height, int width) {
    List<int[]> windows = new ArrayList<>();
    for (Area grid : shape.grids()) {
      for (int top = 1; top + height < grid.rowCount(); top += height + 1) {
        for (int left = 1; left + width < grid.columnCount(); left += width + 1) {
          windows.add(rectangle(grid, top, left, height, width, 1, 1));
        }
      }
    }
    return windows;
  }

  static List<int[]> disjointGroups(Shape shape, int height, int width) {
    List<int[]> groups = new ArrayList<>();
    for (Area grid : shape.grids()) {
      int bands = grid.rowCount() / height;
      int stacks = grid.columnCount() / width;
      for (int place = 0; place < height * width; place++) {
        groups.add(rectangle(grid, place / width, place % width, bands, stacks, height, width));
      }
    }
    return groups;
  }

  /** Returns so many rows and columns of cells, which lie so many steps apart. */
  private static int[] rectangle(
      Area grid, int top, int left, int rows, int columns, int down, int right) {
    int[] cells = new int[rows * columns];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = grid.cellAt(top + i / columns * down, left + i % columns * right);
    }
    return cells;
  }
}

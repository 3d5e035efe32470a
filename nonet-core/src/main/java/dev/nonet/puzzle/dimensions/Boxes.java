package dev.nonet.puzzle.dimensions;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Shape;
import java.util.List;

/** The boxes of a layout, or the jigsaw regions that stand in their place. */
public final class Boxes {
  private Boxes() {}

  /** Returns them all, of which a Latin square has none. */
  public static List<House> of(Layout layout) {
    return layout.houses(layout.hasBoxes() ? House.Kind.BOX : House.Kind.REGION);
  }

  /** Returns the cells of the one that holds a cell, or none if the cell is in no region. */
  public static int[] around(Layout layout, int cell) {
    for (House region : of(layout)) {
      if (region.contains(cell)) {
        return region.cells();
      }
    }
    return new int[0];
  }

  /** Returns whether boxes of this height and width cover each grid of a shape exactly. */
  public static boolean tile(Shape shape, int height, int width) {
    Shape.Area grid = shape.grids().get(0);
    return height > 0
        && width > 0
        && grid.rowCount() % height == 0
        && grid.columnCount() % width == 0;
  }

  /** Returns the layout with the squarest boxes of so many cells, or with none if none tile it. */
  public static Layout squarest(Shape shape, int cellCount) {
    for (int side = (int) Math.sqrt(cellCount); side > 1; side--) {
      for (int height : new int[] {side, cellCount / side}) {
        if (cellCount % side == 0 && tile(shape, height, cellCount / height)) {
          return Layout.ofBoxes(shape, height, cellCount / height);
        }
      }
    }
    return Layout.ofBoxes(shape, 1, 1);
  }

  /** Returns whether two layouts have boxes of the same height and width, or both have none. */
  public static boolean areAlike(Layout first, Layout second) {
    return first.boxHeight() == second.boxHeight() && first.boxWidth() == second.boxWidth();
  }
}

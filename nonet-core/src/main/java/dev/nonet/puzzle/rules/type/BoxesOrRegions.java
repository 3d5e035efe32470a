package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.util.List;

/** The boxes of a layout or, if it has none, its jigsaw regions. */
public final class BoxesOrRegions {
  private BoxesOrRegions() {}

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
}

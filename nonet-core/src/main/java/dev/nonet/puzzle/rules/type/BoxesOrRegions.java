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

  /** Returns the one that holds a cell. */
  public static House around(Layout layout, int cell) {
    for (House region : of(layout)) {
      if (region.contains(cell)) {
        return region;
      }
    }
    throw new IllegalStateException("no region holds " + layout.cellName(cell));
  }
}

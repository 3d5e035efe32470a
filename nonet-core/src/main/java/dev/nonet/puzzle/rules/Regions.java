package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Rule;
import java.util.List;

/** The boxes of a layout or, if it has none, its jigsaw regions. */
final class Regions {
  private Regions() {}

  static List<House> of(Layout layout) {
    return layout.houses(layout.hasBoxes() ? House.Kind.BOX : House.Kind.REGION);
  }

  static void require(Rule rule, Layout layout) {
    if (of(layout).isEmpty()) {
      throw new IllegalArgumentException(rule.name() + " needs a grid with boxes or regions");
    }
  }

  static House around(Layout layout, int cell) {
    for (House region : of(layout)) {
      if (region.contains(cell)) {
        return region;
      }
    }
    throw new IllegalStateException("no region holds " + layout.cellName(cell));
  }
}

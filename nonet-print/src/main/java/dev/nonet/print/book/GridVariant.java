package dev.nonet.print.book;

import dev.nonet.generate.Generated;
import dev.nonet.generate.Variant;
import dev.nonet.print.draw.Wordoku;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The variants that differ by their houses, candidates or symbols rather than by a rule. */
enum GridVariant {
  SAMURAI(
      "Samurai",
      "Five grids overlap, and each is a Sudoku of its own. A box that two grids share counts in both."),
  OVERLAPPING(
      "Overlapping",
      "Each of the grids is a Sudoku of its own. A cell that grids share counts in all of them."),
  JIGSAW(
      "Jigsaw",
      "Regions with a heavy outline take the place of the boxes. No value stands twice in a region."),
  LATIN("Latin Square", "There are no boxes, so only the rows and the columns count."),
  DIAGONAL("Diagonal", "No value stands twice on a diagonal that is marked by a dashed line."),
  WINDOKU("Windoku", "Each framed grey window holds every value once, as a box does."),
  DISJOINT(
      "Disjoint Groups",
      "Cells in the same place of their boxes differ, such as all top left cells."),
  EXTRA(
      "Extra Regions",
      "No value stands twice in a framed grey area, or in cells with the same capital at their foot."),
  SUKAKU("Sukaku", "A cell with small values holds one of them."),
  WORDOKU(
      "Wordoku",
      "The letters listed below each puzzle take the place of the digits. If a row, a column or a diagonal spells a word, the answer shades it.");

  private final String title;
  private final String rule;

  GridVariant(String title, String rule) {
    this.title = title;
    this.rule = rule;
  }

  String title() {
    return title;
  }

  String rule() {
    return rule;
  }

  static Set<GridVariant> of(Puzzle puzzle) {
    Layout layout = puzzle.layout();
    Set<GridVariant> found = EnumSet.noneOf(GridVariant.class);
    Shape shape = layout.shape();
    if (shape.grids().size() > 1) {
      int size = shape.grids().get(0).rowCount();
      boolean isSamurai =
          shape.grids().size() == 5 && shape.rowCount() == 3 * size - 2 * layout.boxHeight();
      found.add(isSamurai && shape.rowCount() > 2 * size ? SAMURAI : OVERLAPPING);
    }
    if (!layout.houses(House.Kind.REGION).isEmpty()) {
      found.add(JIGSAW);
    } else if (!layout.hasBoxes()) {
      found.add(LATIN);
    }
    if (!layout.houses(House.Kind.DIAGONAL).isEmpty()) {
      found.add(DIAGONAL);
    }
    Set<List<Integer>> extras = extrasOf(layout);
    if (!extras.isEmpty() && layout.hasBoxes()) {
      Layout plain = Layout.ofBoxes(shape, layout.boxHeight(), layout.boxWidth());
      WINDOKU.take(extrasOf(plain.withWindows()), extras, found);
      DISJOINT.take(extrasOf(plain.withDisjointGroups()), extras, found);
    }
    if (!extras.isEmpty()) {
      found.add(EXTRA);
    }
    puzzle.candidates().ifPresent(it -> found.add(SUKAKU));
    if (Wordoku.isOne(puzzle)) {
      found.add(WORDOKU);
    }
    return found;
  }

  private void take(Set<List<Integer>> own, Set<List<Integer>> extras, Set<GridVariant> found) {
    if (!own.isEmpty() && extras.containsAll(own)) {
      extras.removeAll(own);
      found.add(this);
    }
  }

  private static Set<List<Integer>> extrasOf(Layout layout) {
    return layout.houses(House.Kind.EXTRA).stream()
        .map(house -> Arrays.stream(house.cells()).sorted().boxed().toList())
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Returns a small puzzle that shows the idea. */
  Optional<Generated> example() {
    Layout small = Layout.of(Examples.SIZE);
    return switch (this) {
      case SAMURAI, OVERLAPPING ->
          Examples.of(Layout.of(Shape.overlapping(4, new int[] {0, 0}, new int[] {2, 2})));
      case JIGSAW -> Examples.of(List.of(Variant.JIGSAW));
      case LATIN -> Examples.of(Layout.ofBoxes(1, Examples.SIZE));
      case DIAGONAL -> Examples.of(small.withDiagonals());
      case WINDOKU -> Examples.of(Layout.CLASSIC.withWindows());
      case DISJOINT -> Examples.of(small.withDisjointGroups());
      case EXTRA -> Examples.of(small.withWindows());
      case SUKAKU, WORDOKU -> Optional.empty();
    };
  }
}

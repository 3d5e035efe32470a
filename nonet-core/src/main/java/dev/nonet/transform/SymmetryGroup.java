package dev.nonet.transform;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which symmetries a puzzle has.
 *
 * @param isRigid whether its grid may only be turned and reflected, with its houses and rules. If
 *     not, lines are reordered in such a way that the layout stays as it is
 */
record SymmetryGroup(
    boolean isRigid,
    boolean hasDiagonals,
    boolean hasWindows,
    boolean hasDisjointGroups,
    Renaming renaming) {
  /** How values may be renamed. Each includes those before it. */
  enum Renaming {
    NONE,
    REVERSAL,
    ANY
  }

  private static final SymmetryGroup PLAIN =
      new SymmetryGroup(false, false, false, false, Renaming.ANY);

  /** Above it, the orders of lines that keep a variant's houses are too many to try. */
  private static final int LARGEST_REORDERED = 16;

  /** Throws an {@link IllegalArgumentException} for a shape or a rule that has none. */
  static SymmetryGroup of(Puzzle puzzle) {
    if (puzzle.isClassic()) {
      return PLAIN;
    }
    Layout layout = puzzle.layout();
    if (!layout.isRegular()) {
      throw new IllegalArgumentException(
          layout.shape().isUsual()
              ? "Sudoku's symmetries would break this puzzle's regions"
              : "Sudoku's symmetries are not those of a " + layout.shape());
    }
    SymmetryGroup rigid =
        new SymmetryGroup(true, false, false, false, RuleImages.renaming(puzzle.rules()));
    if (!puzzle.rules().isEmpty() || !layout.houses(House.Kind.REGION).isEmpty()) {
      return rigid;
    }
    if (layout.houses().size() == (layout.hasBoxes() ? 3 : 2) * layout.size()) {
      return PLAIN;
    }
    int diagonals = layout.houses(House.Kind.DIAGONAL).size();
    Set<String> extras = extraHouses(layout);
    Layout plain = Layout.ofBoxes(layout.boxHeight(), layout.boxWidth());
    // Only among square boxes do the windows lie symmetrically.
    boolean hasWindows =
        layout.hasBoxes()
            && mayTranspose(layout)
            && extras.removeAll(allOrNone(plain.withWindows(), extras));
    boolean hasGroups =
        layout.hasBoxes() && extras.removeAll(allOrNone(plain.withDisjointGroups(), extras));
    return diagonals == 1 || !extras.isEmpty() || layout.size() > LARGEST_REORDERED
        ? rigid
        : new SymmetryGroup(false, diagonals == 2, hasWindows, hasGroups, Renaming.ANY);
  }

  private static Set<String> allOrNone(Layout family, Set<String> extras) {
    Set<String> houses = extraHouses(family);
    return extras.containsAll(houses) ? houses : Set.of();
  }

  private static Set<String> extraHouses(Layout layout) {
    List<House> houses = layout.houses(House.Kind.EXTRA);
    return houses.stream()
        .map(house -> Arrays.toString(house.cells()))
        .collect(Collectors.toCollection(HashSet::new));
  }

  boolean isPlain() {
    return !(isRigid || hasDiagonals || hasWindows || hasDisjointGroups);
  }

  static boolean mayTranspose(Layout layout) {
    return layout.boxHeight() == layout.boxWidth() || !layout.hasBoxes();
  }
}

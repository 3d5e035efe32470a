package dev.nonet.transform;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.transform.SymmetryGroup.Renaming;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns and reflects a puzzle's houses and rules, and spells the result in one way. */
final class RuleImages {
  /** These speak of directions, or of the numbers of rows and columns. */
  private static final Set<String> ORIENTED =
      ids("column-indexer row-indexer box-indexer dutch-flatmates formula repeat");

  /** These ask only which cells are equal. So does a cage without a sum. */
  private static final Set<String> OF_EQUALITY =
      ids("all-different anti-knight anti-king palindrome clone same-values same-house-values");

  /** These hold as well if the values are counted from the top. */
  private static final Set<String> OF_DISTANCE =
      ids(
          "whisper renban nabner between lockout white-dot negative-white anti-consecutive entropic"
              + " modular global-entropy global-modular");

  /** The order of their cells, and of their groups, means nothing. */
  private static final Set<String> UNORDERED =
      ids(
          "cage all-different sum equal-sums same-values white-dot black-dot x v odd even minimum"
              + " maximum quad rellik equality contains contains-exactly look-and-say count"
              + " counting-circles one-of connected");

  /** These lines mean the same from either end. */
  private static final Set<String> REVERSIBLE =
      ids(
          "double-arrow region-sum zipper between palindrome whisper renban nabner entropic modular"
              + " sandwich sum-line lockout lunchbox");

  /** For each cell, where it goes. */
  private final int[] targets;

  RuleImages(int[] sources) {
    targets = new int[sources.length];
    for (int cell = 0; cell < sources.length; cell++) {
      targets[sources[cell]] = cell;
    }
  }

  private static Set<String> ids(String words) {
    return Set.of(words.split(" ", -1));
  }

  /**
   * Returns the renamings that keep all of these rules.
   *
   * @throws IllegalArgumentException if one cannot be turned
   */
  static Renaming renaming(List<Rule> rules) {
    Renaming common = Renaming.ANY;
    for (Rule rule : rules) {
      Renaming own = renaming(rule);
      common = own.compareTo(common) < 0 ? own : common;
    }
    return common;
  }

  private static Renaming renaming(Rule rule) {
    if (ORIENTED.contains(rule.id())) {
      throw new IllegalArgumentException("Sudoku's symmetries would break " + rule.name());
    }
    if (!rule.parts().isEmpty()) {
      return renaming(rule.parts());
    }
    if (OF_EQUALITY.contains(rule.id())
        || (rule.id().equals("cage") && rule.numbers().length == 0)) {
      return Renaming.ANY;
    }
    return OF_DISTANCE.contains(rule.id()) ? Renaming.REVERSAL : Renaming.NONE;
  }

  Puzzle of(Puzzle puzzle) {
    return puzzle.withLayout(of(puzzle.layout())).withRules(of(puzzle.rules()));
  }

  private Layout of(Layout layout) {
    Layout image = Layout.ofBoxes(layout.boxHeight(), layout.boxWidth());
    List<int[]> regions = houses(layout, House.Kind.REGION);
    image = regions.isEmpty() ? image : image.withRegions(regions);
    for (int[] diagonal : houses(layout, House.Kind.DIAGONAL)) {
      image = diagonal[0] == 0 ? image.withFallingDiagonal() : image.withRisingDiagonal();
    }
    for (int[] cells : houses(layout, House.Kind.EXTRA)) {
      image = image.withExtraHouse(cells);
    }
    return image;
  }

  private List<int[]> houses(Layout layout, House.Kind kind) {
    return layout.houses(kind).stream()
        .map(house -> moved(house.cells()).sorted().toArray())
        .sorted(Arrays::compare)
        .toList();
  }

  private IntStream moved(int[] cells) {
    return Arrays.stream(cells).map(cell -> targets[cell]);
  }

  private List<Rule> of(List<Rule> rules) {
    return rules.stream().map(this::of).sorted(Comparator.comparing(Rule::toString)).toList();
  }

  private Rule of(Rule rule) {
    if (!rule.parts().isEmpty()) {
      List<Rule> parts = of(rule.parts());
      return rule.id().equals("or")
          ? Rule.anyOf(rule.shape(), parts)
          : Rule.allOf(rule.shape(), parts);
    }
    int[][] groups = rule.groups();
    Arrays.setAll(groups, at -> inOrder(rule.id(), moved(groups[at]).toArray()));
    if (UNORDERED.contains(rule.id())) {
      Arrays.sort(groups, Arrays::compare);
    }
    return rule.definition().isEmpty()
        ? Rule.of(rule.shape(), rule.id(), rule.numbers(), groups)
        : Rule.of(rule.shape(), rule.id(), rule.definition(), groups);
  }

  private static int[] inOrder(String id, int[] cells) {
    if (UNORDERED.contains(id)) {
      return Arrays.stream(cells).sorted().toArray();
    }
    int[] reversed =
        IntStream.rangeClosed(1, cells.length).map(at -> cells[cells.length - at]).toArray();
    return REVERSIBLE.contains(id) && Arrays.compare(reversed, cells) < 0 ? reversed : cells;
  }
}

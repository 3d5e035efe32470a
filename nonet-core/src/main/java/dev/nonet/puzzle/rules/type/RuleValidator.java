package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Dimensions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Holds a new rule against the signature of its type. */
public final class RuleValidator {
  /** Twice the largest grid: a line may revisit cells, but not without end. */
  private static final int MAX_CELLS = 8192;

  /** The weight of a pill's first digit must stay well within an int. */
  private static final int MAX_PILL_CELLS = 6;

  private final Rule rule;
  private final Signature signature;
  private final Dimensions grid;
  private final int[][] groups;
  private final int[] cells;

  private RuleValidator(Rule rule, Signature signature) {
    this.rule = rule;
    this.signature = signature;
    grid = Dimensions.of(rule);
    groups = rule.groups();
    cells = rule.cells();
  }

  /** Throws an {@link IllegalArgumentException} with the cause if the rule is malformed. */
  public static void validate(Rule rule, Signature signature) {
    new RuleValidator(rule, signature).check();
  }

  private void check() {
    checkCellsAreInGrid();
    // In "cage 15 11 12" the fault is that 11 and 12 are no cells, not that there are three sums.
    RuleShape shape = signature.shape();
    if (shape == RuleShape.CORNER || (shape == RuleShape.CAGE && signature.eachCellOnce())) {
      checkCells();
      checkNumbers();
    } else {
      checkNumbers();
      checkCells();
    }
    if (signature.unmetNeed() != null) {
      throw malformed("needs " + signature.unmetNeed());
    }
  }

  private void checkCellsAreInGrid() {
    int count = 0;
    for (int[] group : groups) {
      count += group.length;
      require(group.length > 0, "has a group without cells");
      require(count <= MAX_CELLS, "lists more than " + MAX_CELLS + " cells");
      for (int cell : group) {
        require(cell >= 0 && cell < grid.cellCount(), "has a cell outside the grid");
      }
    }
  }

  private void checkNumbers() {
    NumberRange range = signature.numbers();
    int[] numbers = rule.numbers();
    require(range.mostCount() > 0 || numbers.length == 0, "takes no number");
    if (numbers.length < range.leastCount() || numbers.length > range.mostCount()) {
      String wanted =
          range.mostCount() == 1
              ? "one number, " + range.meaning()
              : "from " + range.leastCount() + " to " + range.mostCount() + " " + range.meaning();
      throw malformed("takes " + wanted + ", but has " + numbers.length);
    }
    for (int number : numbers) {
      if (number < range.least() || number > range.most()) {
        String bounds = " from " + range.least() + " to " + range.most();
        throw malformed("takes " + range.meaning() + bounds + ", not " + number);
      }
    }
  }

  private void checkCells() {
    switch (signature.shape()) {
      case GLOBAL -> require(groups.length == 0, "holds for the whole grid and takes no cells");
      case CELLS, CAGE, LINE -> checkOneList();
      case EDGE -> {
        require(cells.length == 2, "takes two cells");
        checkOneList();
      }
      case CORNER -> {
        checkOneList();
        require(cells.length <= 4, "takes the four cells around a corner");
      }
      case ROW_OR_COLUMN -> {
        checkOneList();
        if (!isWholeLine()) {
          throw malformed(
              "takes a whole row or column, starting next to the clue, such as r1c1-r1c"
                  + grid.columnCount());
        }
      }
      case DIAGONAL -> {
        checkOneList();
        require(
            isStraight() && (cells.length == 1 || isSlanted()),
            "takes the cells of a diagonal, starting next to the clue, such as r1c3-r3c1");
      }
      case GROUPS, EQUAL_GROUPS -> {
        require(groups.length >= 2, "takes two or more groups of cells, parted by /");
        checkGroups();
      }
      case PILL_AND_LINE -> {
        require(groups.length == 2, "takes the cells of the pill, a /, and those of the arrow");
        require(
            groups[0].length <= MAX_PILL_CELLS,
            "takes a pill of up to " + MAX_PILL_CELLS + " cells");
        checkGroups();
      }
    }
  }

  private void checkOneList() {
    require(groups.length <= 1, "takes one list of cells, without a /");
    checkCount(cells);
    checkRepeats();
  }

  private void checkGroups() {
    for (int[] group : groups) {
      checkCount(group);
      require(
          signature.shape() != RuleShape.EQUAL_GROUPS || group.length == groups[0].length,
          "takes groups with the same number of cells");
    }
    checkRepeats();
  }

  private void checkCount(int[] group) {
    int least = signature.leastCells();
    if (group.length < least) {
      String wanted = least + (least == 1 ? " cell" : " cells");
      throw malformed("takes at least " + wanted + ", but has " + group.length);
    }
  }

  private void checkRepeats() {
    // A loop passes at least two other cells before it comes back.
    int window = signature.shape() == RuleShape.LINE ? 2 : cells.length;
    Map<Integer, Integer> lastVisits = new HashMap<>();
    for (int i = 0; i < cells.length && signature.eachCellOnce(); i++) {
      Integer last = lastVisits.put(cells[i], i);
      if (last != null && i - last <= window) {
        throw malformed("lists " + grid.name(cells[i]) + " twice");
      }
    }
  }

  private boolean isWholeLine() {
    boolean inRow = grid.rowOf(cells[0]) == grid.rowOf(cells[cells.length - 1]);
    return cells.length == (inRow ? grid.columnCount() : grid.rowCount())
        && isStraight()
        && !isSlanted();
  }

  private boolean isStraight() {
    return Arrays.equals(cells, grid.run(cells[0], cells[cells.length - 1]));
  }

  private boolean isSlanted() {
    int last = cells[cells.length - 1];
    return grid.rowOf(cells[0]) != grid.rowOf(last)
        && grid.columnOf(cells[0]) != grid.columnOf(last);
  }

  private void require(boolean condition, String cause) {
    if (!condition) {
      throw malformed(cause);
    }
  }

  /** The cause follows the rule's id: "takes no number". */
  private IllegalArgumentException malformed(String cause) {
    return new IllegalArgumentException(rule.id() + " " + cause);
  }
}

package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Holds a new rule against the signature of its type. */
public final class RuleValidator {
  /** Twice the largest grid: a line may revisit cells, but not without end. */
  public static final int MAX_CELLS = 8192;

  /** The weight of a pill's first digit must stay well within an int. */
  private static final int MAX_PILL_CELLS = 6;

  /** How many rules may stand around a rule. */
  public static final int MAX_DEPTH = 32;

  private static final int MAX_PARTS = 100_000;

  private final Rule rule;
  private final Signature signature;
  private final Shape grid;
  private final int[][] groups;
  private final int[] cells;
  private int partCount;

  private RuleValidator(Rule rule, Signature signature) {
    this.rule = rule;
    this.signature = signature;
    grid = rule.shape();
    groups = rule.groups();
    cells = rule.cells();
  }

  /** Throws an {@link IllegalArgumentException} with the cause if the rule is malformed. */
  public static void validate(Rule rule, Signature signature) {
    new RuleValidator(rule, signature).check();
  }

  private void check() {
    checkCellsAreInGrid();
    checkDefinitionAndParts();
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

  private void checkDefinitionAndParts() {
    RuleShape shape = signature.shape();
    if (shape == RuleShape.DEFINED_LINES || shape == RuleShape.FORMULA) {
      require(!rule.definition().isEmpty(), "takes its definition, in double quotes");
      require(
          rule.definition()
              .chars()
              .noneMatch(symbol -> symbol < ' ' || symbol == '"' || symbol == '#'),
          "takes a definition of one line, without \" or #");
    } else {
      require(rule.definition().isEmpty(), "takes no text in quotes");
    }
    for (Rule part : rule.parts()) {
      require(part.shape().equals(grid), "holds a rule for another shape of grid");
    }
    require(depth(rule) <= MAX_DEPTH, "nests rules more than " + MAX_DEPTH + " deep");
  }

  /** Also refuses parts that are shared so often that walking through them would take long. */
  private int depth(Rule outer) {
    require(++partCount <= MAX_PARTS, "holds more than 100,000 rules");
    int deepest = 0;
    for (Rule part : outer.parts()) {
      deepest = Math.max(deepest, 1 + depth(part));
    }
    return deepest;
  }

  private void checkNumbers() {
    NumberRange range = signature.numbers();
    int[] numbers = rule.numbers();
    require(range.mostCount() > 0 || numbers.length == 0, "takes no number");
    if (numbers.length < range.leastCount() || numbers.length > range.mostCount()) {
      String counts = "from " + range.leastCount() + " to " + range.mostCount();
      String wanted =
          range.meaning().equals(NumberRange.VALUES)
              ? counts + " values"
              : (range.mostCount() == 1 ? "one number, " : counts + " numbers, ") + range.meaning();
      throw malformed("takes " + wanted + ", but has " + numbers.length);
    }
    for (int number : numbers) {
      if (number < range.least() || number > range.most()) {
        boolean isOpen = range.most() == NumberRange.MAX_NUMBER && number < range.least();
        String bounds =
            isOpen
                ? " of at least " + range.least()
                : " from " + range.least() + " to " + range.most();
        throw malformed("takes " + range.meaning() + bounds + ", not " + number);
      }
    }
  }

  private void checkCells() {
    switch (signature.shape()) {
      case GLOBAL -> require(groups.length == 0, "holds for the whole grid and takes no cells");
      case CELLS, CAGE, LINE, FORMULA, RULES -> checkOneList();
      case DEFINED_LINES -> {
        checkCount(cells);
        checkGroups();
      }
      case EDGE -> {
        require(cells.length == 2, "takes two cells, but has " + cells.length);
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
                  + grid.grids().get(0).columnCount());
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
      String hint = cells.length == 0 ? "; a cell is written like r1c2" : "";
      throw malformed("takes at least " + wanted + ", but has " + group.length + hint);
    }
  }

  private void checkRepeats() {
    // A loop passes at least two other cells before it comes back.
    int window = signature.shape() == RuleShape.LINE ? 2 : cells.length;
    Map<Integer, Integer> lastVisits = new HashMap<>();
    for (int i = 0; i < cells.length && signature.eachCellOnce(); i++) {
      Integer last = lastVisits.put(cells[i], i);
      if (last != null && i - last <= window) {
        throw malformed("lists " + grid.cellName(cells[i]) + " twice");
      }
    }
  }

  private boolean isWholeLine() {
    int first = Math.min(cells[0], cells[cells.length - 1]);
    int last = Math.max(cells[0], cells[cells.length - 1]);
    for (Shape.Area area : grid.grids()) {
      for (int i = 0; i < Math.max(area.rowCount(), area.columnCount()); i++) {
        if ((area.cellAt(i, 0) == first && area.cellAt(i, area.columnCount() - 1) == last)
            || (area.cellAt(0, i) == first && area.cellAt(area.rowCount() - 1, i) == last)) {
          return isStraight();
        }
      }
    }
    return false;
  }

  private boolean isStraight() {
    return Arrays.equals(cells, Runs.between(grid, cells[0], cells[cells.length - 1]));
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

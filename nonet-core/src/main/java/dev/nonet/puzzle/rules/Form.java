package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import java.util.Arrays;
import java.util.BitSet;

/** Checks the numbers and cells of a new rule. Each check throws, or returns this for the next. */
final class Form {
  /** Larger than any sum of a grid, and small enough for sums of weights to stay within an int. */
  private static final int MAX_NUMBER = 1_000_000;

  private final Rule rule;

  Form(Rule rule) {
    this.rule = rule;
  }

  Rule rule() {
    return rule;
  }

  /** Fails unless the condition holds. The cause follows the rule's id: "takes no number". */
  Form require(boolean condition, String cause) {
    if (!condition) {
      throw new IllegalArgumentException(rule.id() + " " + cause);
    }
    return this;
  }

  Form noNumber() {
    return require(rule.numbers().length == 0, "takes no number");
  }

  Form number(String meaning, int least) {
    int[] numbers = rule.numbers();
    if (numbers.length != 1) {
      require(false, "takes one number, " + meaning + ", but has " + numbers.length);
    } else if (numbers[0] < least || numbers[0] > MAX_NUMBER) {
      require(
          false,
          "takes " + meaning + " from " + least + " to " + MAX_NUMBER + ", not " + numbers[0]);
    }
    return this;
  }

  Form noCells() {
    return require(rule.groups().length == 0, "holds for the whole grid and takes no cells");
  }

  /** Asks for one list of at least so many cells. */
  Form cells(int least) {
    require(rule.groups().length <= 1, "takes one list of cells, without a /");
    int count = rule.cells().length;
    if (count < least) {
      require(
          false,
          "takes at least " + least + (least == 1 ? " cell" : " cells") + ", but has " + count);
    }
    return this;
  }

  Form groups() {
    return require(rule.groups().length >= 2, "takes two or more groups of cells, parted by /");
  }

  Form groupsOfOneLength() {
    int[][] groups = groups().rule.groups();
    for (int[] group : groups) {
      require(group.length == groups[0].length, "takes groups with the same number of cells");
    }
    return this;
  }

  Form eachCellOnce() {
    BitSet seen = new BitSet();
    for (int cell : rule.cells()) {
      if (seen.get(cell)) {
        require(false, "lists " + Spelling.cell(rule.size(), cell) + " twice");
      }
      seen.set(cell);
    }
    return this;
  }

  Form twoCells() {
    return require(rule.cells().length == 2, "takes two cells").cells(2).eachCellOnce();
  }

  Form wholeLine() {
    int[] cells = rule.cells();
    int size = rule.size();
    boolean straight = Arrays.equals(cells, Spelling.run(size, cells[0], cells[cells.length - 1]));
    return require(
        cells.length == size && straight && !isSlanted(cells),
        "takes a whole row or column, starting next to the clue, such as r1c1-r1c" + size);
  }

  Form diagonal() {
    int[] cells = rule.cells();
    int[] run = Spelling.run(rule.size(), cells[0], cells[cells.length - 1]);
    return require(
        Arrays.equals(cells, run) && (cells.length == 1 || isSlanted(cells)),
        "takes the cells of a diagonal, starting next to the clue, such as r1c3-r3c1");
  }

  private boolean isSlanted(int[] cells) {
    int size = rule.size();
    int last = cells[cells.length - 1];
    return cells[0] / size != last / size && cells[0] % size != last % size;
  }
}

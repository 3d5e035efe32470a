package dev.nonet.puzzle;

import dev.nonet.puzzle.rules.Kind;
import dev.nonet.puzzle.rules.Kinds;
import dev.nonet.puzzle.rules.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A setter's rule beyond the houses, such as a killer cage, a thermometer or anti-knight: an id,
 * numbers and cells. docs/variants.md says what they mean for each id.
 *
 * <pre>{@code
 * Rule cage = Rule.parse(9, "cage 15 r1c1 r1c2");
 * Rule same = Rule.of(9, "cage", new int[] {15}, new int[] {0, 1});
 * Puzzle killer = puzzle.withRule(cage);
 * }</pre>
 *
 * <p>A rule that no grid can keep, such as a cage of two cells that sum to 2, is well formed. A
 * puzzle with it has no solution.
 */
public final class Rule {
  /** Twice the largest grid: a line may revisit cells, but not without end. */
  private static final int MAX_CELLS = 8192;

  private final int size;
  private final Kind kind;
  private final int[] numbers;
  private final int[][] groups;

  private Rule(int size, Kind kind, int[] numbers, int[][] groups) {
    this.size = size;
    this.kind = kind;
    this.numbers = numbers;
    this.groups = groups;
  }

  /** Returns the ids of all kinds of rule. Later releases may add more. */
  public static List<String> ids() {
    return Kinds.ids();
  }

  /**
   * Returns a rule for grids of a size.
   *
   * @param numbers its sum, gap or values; none, if it takes none or is to have the usual ones
   * @param groups its cells: one array for most rules, and none for a rule of the whole grid
   * @throws IllegalArgumentException with the cause, if the id is unknown or the rule malformed
   */
  public static Rule of(int size, String id, int[] numbers, int[]... groups) {
    Layout.requireSize(size);
    Kind kind = Kinds.byId(id);
    Rule rule =
        new Rule(
            size, kind, numbers.length == 0 ? kind.defaults(size) : numbers.clone(), copy(groups));
    rule.requireCellsInGrid();
    kind.validate(rule);
    return rule;
  }

  /**
   * Returns the rule that a line spells, such as {@code cage 15 r1c1 r1c2}.
   *
   * @throws IllegalArgumentException with the cause, if it spells none for a grid of this size
   */
  public static Rule parse(int size, String line) {
    Layout.requireSize(size);
    return Spelling.read(size, line);
  }

  private void requireCellsInGrid() {
    int count = 0;
    for (int[] group : groups) {
      count += group.length;
      if (group.length == 0) {
        throw new IllegalArgumentException(id() + " has a group without cells");
      }
      if (count > MAX_CELLS) {
        throw new IllegalArgumentException(id() + " lists more than " + MAX_CELLS + " cells");
      }
      for (int cell : group) {
        if (cell < 0 || cell >= size * size) {
          throw new IllegalArgumentException(id() + " has a cell outside the grid");
        }
      }
    }
  }

  private static int[][] copy(int[][] groups) {
    int[][] copy = new int[groups.length][];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = groups[i].clone();
    }
    return copy;
  }

  Kind kind() {
    return kind;
  }

  /** Returns the size of the grids that it is for. */
  public int size() {
    return size;
  }

  /** Returns the word for its kind, which never changes: {@code cage}, {@code anti-knight}. */
  public String id() {
    return kind.id();
  }

  /** Returns a copy of its numbers, with the usual ones filled in: 1 for a plain white dot. */
  public int[] numbers() {
    return numbers.clone();
  }

  /**
   * Returns a copy of its cells in the setter's order, one group after another. A line starts at
   * its bulb or circle, and the cells of a clue outside the grid start next to that clue.
   */
  public int[] cells() {
    int count = 0;
    for (int[] group : groups) {
      count += group.length;
    }
    int[] cells = new int[count];
    int at = 0;
    for (int[] group : groups) {
      System.arraycopy(group, 0, cells, at, group.length);
      at += group.length;
    }
    return cells;
  }

  /** Returns a copy of its cells by group, such as a pill and its arrow. */
  public int[][] groups() {
    return copy(groups);
  }

  /** Returns its name as it stands in a sentence: {@code the cage at r1c1}. */
  public String name() {
    if (groups.length == 0) {
      return "the " + kind.noun();
    }
    int[] cells = groups[0];
    String first = Spelling.cell(size, cells[0]);
    if (kind.isOutside() && cells.length > 1) {
      return "the "
          + kind.noun()
          + " from "
          + first
          + " to "
          + Spelling.cell(size, cells[cells.length - 1]);
    }
    return "the " + kind.noun() + " at " + first;
  }

  /** Returns it in words: {@code the cage at r1c1 asks that its values differ and sum to 15}. */
  public String description() {
    return name() + " asks that " + kind.demand(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule that
        && size == that.size
        && kind == that.kind
        && Arrays.equals(numbers, that.numbers)
        && Arrays.deepEquals(groups, that.groups);
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, id(), Arrays.hashCode(numbers), Arrays.deepHashCode(groups));
  }

  /** Returns its spelling, which {@link #parse} reads. */
  @Override
  public String toString() {
    return Spelling.write(this);
  }
}

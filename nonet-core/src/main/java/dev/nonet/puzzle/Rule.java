package dev.nonet.puzzle;

import dev.nonet.puzzle.dimensions.Dimensions;
import dev.nonet.puzzle.rules.RuleSyntax;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.RuleValidator;
import dev.nonet.puzzle.rules.type.Signature;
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
  private final int size;
  private final RuleType type;
  private final int[] numbers;
  private final int[][] groups;

  private Rule(int size, RuleType type, int[] numbers, int[][] groups) {
    this.size = size;
    this.type = type;
    this.numbers = numbers;
    this.groups = groups;
  }

  /** Returns the ids of all types of rule. Later releases may add more. */
  public static List<String> ids() {
    return RuleTypes.ids();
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
    RuleType type = RuleTypes.byId(id);
    Signature signature = type.signature(Dimensions.square(size));
    Rule rule = new Rule(size, type, signature.numbers().orDefaults(numbers), copy(groups));
    RuleValidator.validate(rule, signature);
    return rule;
  }

  /**
   * Returns the rule that a line spells, such as {@code cage 15 r1c1 r1c2}.
   *
   * @throws IllegalArgumentException with the cause, if it spells none for a grid of this size
   */
  public static Rule parse(int size, String line) {
    Layout.requireSize(size);
    return RuleSyntax.read(size, line);
  }

  private static int[][] copy(int[][] groups) {
    int[][] copy = new int[groups.length][];
    for (int i = 0; i < copy.length; i++) {
      copy[i] = groups[i].clone();
    }
    return copy;
  }

  /** Throws an {@link IllegalArgumentException} if it means nothing with these houses. */
  void requireMeaningIn(Layout layout) {
    if (!type.signature(Dimensions.of(this)).suits(layout)) {
      throw new IllegalArgumentException(name() + " needs a grid with boxes or regions");
    }
  }

  RuleType type() {
    return type;
  }

  /** Returns the size of the grids that it is for. */
  public int size() {
    return size;
  }

  /** Returns the word for its type, which never changes: {@code cage}, {@code anti-knight}. */
  public String id() {
    return type.id();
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
      return "the " + type.noun();
    }
    int[] cells = groups[0];
    Dimensions grid = Dimensions.of(this);
    String first = grid.name(cells[0]);
    if (type.shape().isOutside() && cells.length > 1) {
      return "the " + type.noun() + " from " + first + " to " + grid.name(cells[cells.length - 1]);
    }
    return "the " + type.noun() + " at " + first;
  }

  /** Returns it in words: {@code the cage at r1c1 asks that its values differ and sum to 15}. */
  public String description() {
    return name() + " asks that " + type.demand(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule that
        && size == that.size
        && type == that.type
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
    return RuleSyntax.write(this);
  }
}

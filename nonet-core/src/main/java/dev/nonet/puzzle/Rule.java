package dev.nonet.puzzle;

import dev.nonet.puzzle.rules.RuleSyntax;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.RuleWording;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.RuleValidator;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A setter's rule beyond the houses, such as a killer cage, a thermometer or anti-knight: an id,
 * numbers and cells. The manual's page on variants says what they mean for each id.
 *
 * <pre>{@code
 * Rule cage = Rule.parse(9, "cage 15 r1c1 r1c2");
 * Rule same = Rule.of(9, "cage", new int[] {15}, new int[] {0, 1});
 * Rule own = Rule.pair(shape, "coprime", (a, b) -> gcd(a, b) == 1, 0, 1, 2);
 * Puzzle killer = puzzle.withRule(cage);
 * }</pre>
 *
 * <p>A rule that no grid can keep, such as a cage of two cells that sum to 2, is well formed. A
 * puzzle with it has no solution.
 */
public final class Rule {
  private static final int[] NO_NUMBERS = {};

  private final Shape shape;
  private final RuleType type;
  private final int[] numbers;
  private final String definition;
  private final int[][] groups;
  private final List<Rule> parts;

  /** Found on first use, since a search puts one rule into many puzzles. Threads may race. */
  private int constraintBound;

  private Rule(
      Shape shape,
      RuleType type,
      int[] numbers,
      String definition,
      int[][] groups,
      List<Rule> parts) {
    this.shape = Objects.requireNonNull(shape);
    this.type = type;
    this.numbers = numbers;
    this.definition = definition;
    this.groups = groups;
    this.parts = parts;
  }

  /** Returns the ids of all types of rule. Later releases may add more. */
  public static List<String> ids() {
    return RuleTypes.ids();
  }

  /**
   * Returns a rule for square grids of a size.
   *
   * @param numbers its sum, gap or values; none, if it takes none or is to have the usual ones
   * @param groups its cells: one array for most rules, and none for a rule of the whole grid
   * @throws IllegalArgumentException with the cause, if the id is unknown or the rule malformed
   */
  public static Rule of(int size, String id, int[] numbers, int[]... groups) {
    return of(Shape.of(size, size), id, numbers, groups);
  }

  /** Returns a rule with numbers and cells, for grids of any shape. */
  public static Rule of(Shape shape, String id, int[] numbers, int[]... groups) {
    return checked(shape, id, numbers, "", groups, List.of());
  }

  /**
   * Returns a rule that takes a {@linkplain #definition() definition}, such as a {@code regex}.
   *
   * @throws IllegalArgumentException with the cause, as do all methods that make a rule
   */
  public static Rule of(Shape shape, String id, String definition, int[]... groups) {
    return checked(shape, id, NO_NUMBERS, definition.strip(), groups, List.of());
  }

  private static Rule checked(
      Shape shape, String id, int[] numbers, String definition, int[][] groups, List<Rule> parts) {
    RuleType type = RuleTypes.byId(id);
    Signature signature = type.signature(shape);
    int[] all = signature.numbers().orDefaults(numbers);
    Rule rule = new Rule(shape, type, all, definition, copy(groups), List.copyOf(parts));
    RuleValidator.validate(rule, signature);
    type.validate(rule);
    return rule;
  }

  /**
   * Returns the rule that a line spells, such as {@code cage 15 r1c1 r1c2}.
   *
   * @throws IllegalArgumentException with the cause, if it spells none for a grid of this size
   */
  public static Rule parse(int size, String line) {
    return parse(Shape.of(size, size), line);
  }

  /** Returns the rule that a line spells, for grids of any shape. */
  public static Rule parse(Shape shape, String line) {
    return RuleSyntax.read(shape, line);
  }

  /**
   * Returns the rule that each of the cells and the next pass a test. The test is tabulated at once
   * and not kept, so the rule can be compared and written like any other.
   *
   * @param name what hints and captions call it, or an empty text
   */
  public static Rule pair(Shape shape, String name, PairPredicate test, int... cells) {
    return of(shape, "pair", RuleTypes.tabulate(shape, name, test), cells);
  }

  /**
   * Returns the rule that a machine accepts the values of the cells. It is tabulated at once too,
   * and may reach at most 20,000 states, however long a line it reads.
   */
  public static Rule automaton(Shape shape, String name, StateMachine<?> machine, int... cells) {
    return of(shape, "automaton", RuleTypes.tabulate(shape, name, machine), cells);
  }

  /** Returns the rule {@code or}: at least one of these holds. */
  public static Rule anyOf(Shape shape, List<Rule> rules) {
    return checked(shape, "or", NO_NUMBERS, "", new int[0][], rules);
  }

  /** Returns the rule {@code and}: all of these hold. */
  public static Rule allOf(Shape shape, List<Rule> rules) {
    return checked(shape, "and", NO_NUMBERS, "", new int[0][], rules);
  }

  /**
   * Returns the rule {@code repeat}: a copy of this one holds with its first cell at each of these
   * cells or, if none is listed, wherever it fits.
   */
  public Rule repeatedAt(int... cells) {
    int[][] places = cells.length == 0 ? new int[0][] : new int[][] {cells};
    return checked(shape, "repeat", NO_NUMBERS, "", places, List.of(this));
  }

  /**
   * Returns this rule with each cell moved so many rows down and columns to the right.
   *
   * @throws IllegalArgumentException if a cell would leave the grid or its layer
   */
  public Rule movedBy(int down, int right) {
    int[][] moved = groups();
    for (int[] group : moved) {
      Arrays.setAll(group, i -> shape.step(group[i], down, right));
    }
    List<Rule> movedParts = parts.stream().map(part -> part.movedBy(down, right)).toList();
    Rule rule = new Rule(shape, type, numbers, definition, moved, movedParts);
    RuleValidator.validate(rule, type.signature(shape));
    // Moving spoils no definition, which may take long to check, but a copy may now leave the grid.
    if (!parts.isEmpty()) {
      type.validate(rule);
    }
    return rule;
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
    if (!type.signature(shape).suits(layout)) {
      throw new IllegalArgumentException(name() + " needs a grid with boxes or regions");
    }
    for (Rule part : parts) {
      part.requireMeaningIn(layout);
    }
  }

  /** Returns about the most constraints to which it compiles, as far as an int holds that. */
  int constraintBound() {
    int bound = constraintBound;
    if (bound == 0) {
      long ofParts = 0;
      for (Rule part : parts) {
        ofParts += part.constraintBound();
      }
      bound = (int) Math.min(Integer.MAX_VALUE, type.constraintBound(this, ofParts));
      constraintBound = bound;
    }
    return bound;
  }

  /** Returns the size of the grids that it is for, which is their number of values. */
  public int size() {
    return shape.valueCount();
  }

  /** Returns the shape of the grids that it is for. */
  public Shape shape() {
    return shape;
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

  /**
   * Returns the text that defines a rule of one's own, and for any other an empty one. In that of a
   * {@code formula}, {@code $1} stands for the first cell.
   */
  public String definition() {
    return definition;
  }

  /** Returns the rules within an {@code or}, an {@code and} or a {@code repeat}. */
  public List<Rule> parts() {
    return parts;
  }

  /** Returns its name as it stands in a sentence: {@code the cage at r1c1}. */
  public String name() {
    return RuleWording.name(this);
  }

  /** Returns it in words: {@code the cage at r1c1 asks that its values differ and sum to 15}. */
  public String description() {
    return RuleWording.description(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule that
        && type == that.type
        && shape.equals(that.shape)
        && definition.equals(that.definition)
        && parts.equals(that.parts)
        && Arrays.equals(numbers, that.numbers)
        && Arrays.deepEquals(groups, that.groups);
  }

  @Override
  public int hashCode() {
    return Objects.hash(
        id(), definition, parts, Arrays.hashCode(numbers), Arrays.deepHashCode(groups));
  }

  /** Returns its spelling, which {@link #parse} reads. */
  @Override
  public String toString() {
    return RuleSyntax.write(this);
  }
}

package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A type of rule, such as the thermometer: what it takes, how it is worded, and what it means. The
 * meaning is given twice, as a direct check ({@link #fault}) and as constraints for the engines
 * ({@link #compile}). The two are written apart, so that the first is the oracle for the second.
 */
public abstract class RuleType {
  /** What {@link #fault} returns for a rule that is not broken. */
  protected static final int[] NO_FAULT = {};

  private final String id;
  private final String noun;
  private final Signature signature;
  private final String wording;

  protected RuleType(String id, String noun, Signature signature, String wording) {
    this.id = id;
    this.noun = noun;
    this.signature = signature;
    this.wording = wording;
  }

  /** Creates a type that overrides {@link #wording}, because its words depend on the rule. */
  protected RuleType(String id, String noun, Signature signature) {
    this(id, noun, signature, "");
  }

  /** Returns the word that starts a rule's line of text: {@code thermo}. */
  public final String id() {
    return id;
  }

  /** Returns what a sentence calls it: {@code thermometer}. */
  public final String noun() {
    return noun;
  }

  /** Returns the cells and numbers that it takes on a grid. */
  public Signature signature(Shape grid) {
    return signature;
  }

  /** Returns the shape of its signature, which is the same on every grid. */
  public final RuleShape shape() {
    return signature.shape();
  }

  /**
   * Returns the cells of a rule, less those by which a line only closes a loop of distinct cells.
   */
  public final int[] countedCells(Rule rule) {
    return signature.shape() == RuleShape.LINE && signature.eachCellOnce()
        ? Arrays.stream(rule.cells()).distinct().toArray()
        : rule.cells();
  }

  /** Returns whether a rule has no numbers but those that go without saying. */
  public final boolean hasUsualNumbers(Rule rule) {
    return signature(rule.shape()).numbers().isDefault(rule.numbers());
  }

  /** Returns the cells of a rule and then those of all rules within it. */
  public static int[] cellsWithin(Rule rule) {
    if (rule.parts().isEmpty()) {
      return rule.cells();
    }
    IntStream inner = rule.parts().stream().flatMapToInt(part -> Arrays.stream(cellsWithin(part)));
    return IntStream.concat(Arrays.stream(rule.cells()), inner).toArray();
  }

  /** Returns whether a rule, or any rule within it, has this id. */
  public static boolean occursIn(Rule rule, String id) {
    for (Rule part : rule.parts()) {
      if (occursIn(part, id)) {
        return true;
      }
    }
    return rule.id().equals(id);
  }

  /** Throws an {@link IllegalArgumentException} for a fault that its signature cannot show. */
  public void validate(Rule rule) {}

  /** Returns the rules within a rule that all must hold, as those of an {@code and} must. */
  public List<Rule> conjuncts(Rule rule) {
    return List.of();
  }

  /**
   * Returns a rule that asks the same whatever other rules stand beside it. Most do so already, but
   * a negative rule, for one, spares the cells that have a dot.
   */
  public Rule selfContained(Rule rule, RuleContext context) {
    List<Rule> conjuncts = context.conjuncts(rule);
    List<Rule> within = conjuncts.isEmpty() ? rule.parts() : conjuncts;
    List<Rule> contained = within.stream().map(context::selfContained).toList();
    if (contained.equals(within)) {
      return rule;
    }
    return conjuncts.isEmpty()
        ? Rule.anyOf(rule.shape(), contained)
        : Rule.allOf(rule.shape(), contained);
  }

  /** Returns what a rule asks, in words that follow "asks that", with {@code #} for its numbers. */
  protected String wording(Rule rule) {
    return wording;
  }

  /** Gives "1, 3 or 5" for the conjunction "or". */
  protected static String list(int[] values, String conjunction) {
    StringJoiner first = new StringJoiner(", ", "", " " + conjunction + " ").setEmptyValue("");
    for (int i = 0; i < values.length - 1; i++) {
      first.add(Integer.toString(values[i]));
    }
    return first.toString() + values[values.length - 1];
  }

  /** Returns what a rule asks: {@code its values sum to 15}. */
  public final String demand(Rule rule) {
    int[] numbers = rule.numbers();
    return numbers.length == 0 ? wording(rule) : wording(rule).replace("#", list(numbers, "and"));
  }

  /**
   * Returns what a rule asks without its clue, so that one caption serves every cage: {@code its
   * values sum to its number}. A number that has a default is a setting rather than a clue, and is
   * stated.
   */
  public String legend(Rule rule) {
    boolean isClue = signature(rule.shape()).numbers().defaults().isEmpty();
    return isClue ? wording(rule).replace("#", "its number") : demand(rule);
  }

  /**
   * Returns cells that break the rule, or {@link #NO_FAULT}. For a full grid that keeps to the
   * houses, the answer is exact; with blanks it may miss a fault, but never invents one.
   */
  public abstract int[] fault(Rule rule, RuleContext context, Grid grid);

  /** Returns the cells as a fault, unless one of them is blank or their values pass a test. */
  protected static int[] unless(Predicate<int[]> test, int[] cells, Grid grid) {
    ValueRange range = ValueRange.of(grid.shape());
    int[] values = new int[cells.length];
    for (int i = 0; i < cells.length; i++) {
      if (grid.value(cells[i]) == 0) {
        return NO_FAULT;
      }
      values[i] = range.valueIn(grid, cells[i]);
    }
    return test.test(values) ? NO_FAULT : cells;
  }

  /** Returns the first fault that any of some things has. */
  protected static <T> int[] firstFault(List<T> things, Function<T, int[]> fault) {
    for (T thing : things) {
      int[] cells = fault.apply(thing);
      if (cells.length > 0) {
        return cells;
      }
    }
    return NO_FAULT;
  }

  /**
   * Returns about the most constraints to which a rule compiles. That measures the time and memory
   * that it takes to prepare, and is known without compiling.
   *
   * @param ofParts the sum of the bounds of the rules within it
   */
  public long constraintBound(Rule rule, long ofParts) {
    int listed = rule.cells().length;
    return (long) constraintsPerCell(rule) * (listed == 0 ? rule.shape().cellCount() : listed);
  }

  /** Returns the share of each listed cell in that bound, or of every cell if none is listed. */
  protected int constraintsPerCell(Rule rule) {
    return 1;
  }

  /** Adds constraints that, with the houses, allow exactly the grids that keep the rule. */
  public abstract void compile(Rule rule, ConstraintBuilder out);
}

package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Dimensions;
import java.util.Arrays;
import java.util.StringJoiner;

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

  protected RuleType(String id, String noun) {
    this.id = id;
    this.noun = noun;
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
  public abstract Signature signature(Dimensions grid);

  /** Returns the shape of its signature, which is the same on every grid. */
  public final RuleShape shape() {
    return signature(Dimensions.square(9)).shape();
  }

  /**
   * Returns the cells of a rule, less those by which a line only closes a loop of distinct cells.
   */
  public final int[] countedCells(Rule rule) {
    Signature signature = signature(Dimensions.of(rule));
    return signature.shape() == RuleShape.LINE && signature.eachCellOnce()
        ? Arrays.stream(rule.cells()).distinct().toArray()
        : rule.cells();
  }

  /** Returns what a rule asks, in words that follow "asks that", with {@code #} for its numbers. */
  protected abstract String wording(Rule rule);

  /** Returns what a rule asks: {@code its values sum to 15}. */
  public final String demand(Rule rule) {
    StringJoiner numbers = new StringJoiner(", ");
    for (int number : rule.numbers()) {
      numbers.add(Integer.toString(number));
    }
    return wording(rule).replace("#", numbers.toString());
  }

  /**
   * Returns what a rule asks without its clue, so that one caption serves every cage: {@code its
   * values sum to its number}. A number that has a default is a setting rather than a clue, and is
   * stated.
   */
  public String legend(Rule rule) {
    boolean isClue = signature(Dimensions.of(rule)).numbers().defaults().isEmpty();
    return isClue ? wording(rule).replace("#", "its number") : demand(rule);
  }

  /**
   * Returns cells that break the rule, or {@link #NO_FAULT}. For a full grid that keeps to the
   * houses, the answer is exact; with blanks it may miss a fault, but never invents one.
   */
  public abstract int[] fault(Rule rule, RuleContext context, Grid grid);

  /**
   * Returns about the most constraints to which a rule compiles. That measures the time and memory
   * that it takes to prepare, and is known without compiling.
   */
  public final long constraintBound(Rule rule) {
    int listed = rule.cells().length;
    return (long) constraintsPerCell(rule) * (listed == 0 ? rule.size() * rule.size() : listed);
  }

  /** Returns the share of each listed cell in that bound, or of every cell if none is listed. */
  protected int constraintsPerCell(Rule rule) {
    return 1;
  }

  /** Adds constraints that, with the houses, allow exactly the grids that keep the rule. */
  public abstract void compile(Rule rule, ConstraintBuilder out);
}

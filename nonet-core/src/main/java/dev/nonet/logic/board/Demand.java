package dev.nonet.logic.board;

import dev.nonet.model.Equation;
import dev.nonet.model.InniesAndOuties.Derivation;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Sum;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint as a player meets it: one that a rule states, or a derived sum of innies and outies.
 *
 * @param houses for a derived sum, the houses from whose total it comes; otherwise none
 * @param cages for a derived sum, the cages that are taken from that total
 */
public record Demand(Constraint constraint, List<Integer> houses, List<Sum> cages) {
  /** A sentence about a rule that may span the grid lists at most so many cells. */
  public static final int FEW = 12;

  /** Returns the demand that a rule states. */
  public static Demand stated(Constraint constraint) {
    return new Demand(constraint, List.of(), List.of());
  }

  static Demand derived(Derivation innies) {
    Equation rest = innies.equation();
    Sum sum = new Sum(innies.cages().get(0).rule(), rest.cells(), rest.weights(), rest.total());
    return new Demand(sum, innies.houses(), innies.cages());
  }

  /** Returns the cells that it speaks of, in the constraint's order. */
  public int[] cells() {
    return constraint.cells();
  }

  /** Returns the rule that states it, or the rules from which it is derived. */
  public List<Rule> rules() {
    return isDerived() ? cages.stream().map(Sum::rule).toList() : List.of(constraint.rule());
  }

  /** Returns whether it is a sum of innies and outies. */
  public boolean isDerived() {
    return !houses.isEmpty();
  }

  /** Returns whether it simply adds up its cells. */
  public boolean isPlainSum() {
    return constraint instanceof Sum sum && sum.isPlain();
  }

  /** Returns whether it is a choice between rules or between counts, which a sentence can name. */
  public boolean hasNamedOptions() {
    return constraint instanceof AnyOf choice
        && (choice.rule().id().equals("or")
            || choice.options().stream().allMatch(option -> option.get(0) instanceof Counts));
  }

  /** Returns how many of its cells one step may name: all, if it is one drawn cage or line. */
  public int mostCellsNamed() {
    boolean maySpanTheGrid =
        constraint instanceof Counts
            || constraint instanceof Connected
            || constraint instanceof AnyOf
            || !constraint.rule().definition().isEmpty()
            || !constraint.rule().shape().layers().isEmpty();
    return maySpanTheGrid ? FEW : Integer.MAX_VALUE;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Demand that
        && constraint.equals(that.constraint)
        && houses.equals(that.houses)
        && cages.equals(that.cages);
  }

  /** Demands are looked up all the time, and a rule may have thousands of parts to hash. */
  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(cells()) + constraint.getClass().hashCode();
  }
}

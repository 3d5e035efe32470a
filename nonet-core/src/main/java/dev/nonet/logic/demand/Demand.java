package dev.nonet.logic.demand;

import dev.nonet.model.CellSet;
import dev.nonet.model.Equation;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Sum;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a player takes in at one look: a constraint that a rule states, a few that are read
 * together, or a sum that is derived from houses and other sums. Compared by identity.
 */
public final class Demand {
  /** A sentence about a rule that may span the grid lists at most so many cells. */
  public static final int FEW = 12;

  private final List<Constraint> parts;
  private final int[] cells;
  private final CellSet cellSet;
  private final @Nullable Derivation derivation;

  /**
   * Where a derived sum comes from.
   *
   * @param houses the houses whose totals are added
   * @param lessHouses the houses whose totals are taken away
   * @param added the rules' sums that are added
   * @param taken the rules' sums that are taken away
   */
  public record Derivation(
      List<Integer> houses, List<Integer> lessHouses, List<Sum> added, List<Sum> taken) {
    /** Returns the rules' sums, whatever their sign. */
    public List<Sum> sums() {
      return Stream.concat(added.stream(), taken.stream()).toList();
    }
  }

  private Demand(List<Constraint> parts, int[] cells, @Nullable Derivation derivation) {
    this.parts = parts;
    this.cells = cells;
    cellSet = CellSet.of(cells);
    this.derivation = derivation;
  }

  /** Returns the demand that a rule states. */
  public static Demand stated(Constraint constraint) {
    return new Demand(List.of(constraint), constraint.cells(), null);
  }

  /** Returns the demand that all these constraints hold. It lists each cell once. */
  public static Demand joint(List<? extends Constraint> parts) {
    int[] cells = parts.stream().flatMapToInt(it -> Arrays.stream(it.cells())).distinct().toArray();
    return parts.size() == 1 ? stated(parts.get(0)) : new Demand(List.copyOf(parts), cells, null);
  }

  static Demand derived(Derivation from, Equation rest) {
    Sum sum = new Sum(from.sums().get(0).rule(), rest.cells(), rest.weights(), rest.total());
    return new Demand(List.of(sum), rest.cells(), from);
  }

  /** Returns its constraint, or the first of a joint demand. */
  public Constraint constraint() {
    return parts.get(0);
  }

  /** Returns its constraints. */
  public List<Constraint> parts() {
    return parts;
  }

  /** Returns the cells that it speaks of, in the constraints' order. */
  public int[] cells() {
    return cells;
  }

  /** Returns the same as a set. */
  public CellSet cellSet() {
    return cellSet;
  }

  /** Returns whether it has several constraints. */
  public boolean isJoint() {
    return parts.size() > 1;
  }

  /** Returns where it comes from, if it is a derived sum. */
  public @Nullable Derivation derivation() {
    return derivation;
  }

  /** Returns whether it is a derived sum. */
  public boolean isDerived() {
    return derivation != null;
  }

  /** Returns the rules that state it, or from which it is derived, each once. */
  public List<Rule> rules() {
    List<? extends Constraint> sources = derivation == null ? parts : derivation.sums();
    return sources.stream().map(Constraint::rule).distinct().toList();
  }

  /** Returns whether it is one sum. */
  public boolean isSum() {
    return !isJoint() && constraint() instanceof Sum;
  }

  /** Returns whether it simply adds up its cells. */
  public boolean isPlainSum() {
    return !isJoint() && constraint() instanceof Sum sum && sum.isPlain();
  }

  /** Returns whether it is a choice between rules or between counts, which a sentence can name. */
  public boolean hasNamedOptions() {
    return constraint() instanceof AnyOf choice
        && (choice.rule().id().equals("or")
            || choice.options().stream().allMatch(option -> option.get(0) instanceof Counts));
  }

  /** Returns how many of its cells one step may name: all, if it is one drawn cage or line. */
  public int mostCellsNamed() {
    Constraint constraint = constraint();
    boolean maySpanTheGrid =
        constraint instanceof Counts
            || constraint instanceof Connected
            || constraint instanceof AnyOf
            || !constraint.rule().definition().isEmpty()
            || !constraint.rule().shape().layers().isEmpty();
    return maySpanTheGrid ? FEW : Integer.MAX_VALUE;
  }
}

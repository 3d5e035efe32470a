package dev.nonet.logic.board;

import dev.nonet.model.Equation;
import dev.nonet.model.InniesAndOuties.Derivation;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Sum;
import java.util.List;

/**
 * A constraint as a player meets it: one that a rule states, or a derived sum of innies and outies.
 *
 * @param houses for a derived sum, the houses from whose total it comes; otherwise none
 * @param cages for a derived sum, the cages that are taken from that total
 */
public record Demand(Constraint constraint, List<Integer> houses, List<Sum> cages) {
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

  /** Returns whether it is a sum of innies and outies. */
  public boolean isDerived() {
    return !houses.isEmpty();
  }

  /** Returns whether it simply adds up its cells. */
  public boolean isPlainSum() {
    return constraint instanceof Sum sum && sum.isPlain();
  }
}

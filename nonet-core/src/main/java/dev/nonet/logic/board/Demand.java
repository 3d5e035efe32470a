package dev.nonet.logic.board;

import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Sum;
import java.util.Arrays;
import java.util.List;

/**
 * A constraint as a player meets it: one that a rule states, or a sum that is left when rules are
 * taken from the total of some houses.
 *
 * @param houses for a leftover sum, the houses; otherwise none
 * @param taken for a leftover sum, the sums that are taken from theirs
 */
public record Demand(Constraint constraint, List<Integer> houses, List<Sum> taken) {
  /** Returns the cells that it speaks of, in the constraint's order. */
  public int[] cells() {
    return constraint.cells();
  }

  /** Returns whether it is a sum of innies or outies. */
  public boolean isLeftover() {
    return !houses.isEmpty();
  }

  /** Returns whether a constraint adds up its cells, each once. */
  public static boolean isPlainSum(Constraint constraint) {
    return constraint instanceof Sum sum
        && Arrays.stream(sum.weights()).allMatch(weight -> weight == 1);
  }
}

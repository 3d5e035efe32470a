package dev.nonet.diagnose;

import dev.nonet.puzzle.Stop;
import dev.nonet.puzzle.Violation;
import java.util.Arrays;
import java.util.List;

/**
 * The places where givens and entries break a house or a rule. Immutable.
 *
 * <p>It has every repeat in a house, and every rule that is broken with all its cells filled. A
 * rule with open cells is there if what it implies directly leaves no way to fill them.
 */
public final class EntryCheck {
  private final List<Violation> violations;
  private final Stop stop;

  EntryCheck(List<Violation> violations, Stop stop) {
    this.violations = List.copyOf(violations);
    this.stop = stop;
  }

  /** Returns those of the houses, and then of the rules. One of a rule alone has no cells. */
  public List<Violation> violations() {
    return violations;
  }

  /** Returns the cells of all violations in ascending order: those that an app would mark. */
  public int[] cells() {
    return violations.stream()
        .flatMapToInt(violation -> Arrays.stream(violation.cells()))
        .distinct()
        .sorted()
        .toArray();
  }

  /** Returns why work ended. Unless that is {@link Stop#FINISHED}, some rules were not judged. */
  public Stop stop() {
    return stop;
  }

  @Override
  public String toString() {
    return violations + " (" + stop + ")";
  }
}

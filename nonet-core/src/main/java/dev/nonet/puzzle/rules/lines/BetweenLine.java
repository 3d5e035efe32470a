package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** The inner values lie strictly between those at the two ends. */
public final class BetweenLine extends LocalRuleType {
  public BetweenLine() {
    super(
        "between",
        "between line",
        Signature.line(2),
        "its inner values lie strictly between those at its ends");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int last = values.length - 1;
    int low = Math.min(values[0], values[last]);
    int high = Math.max(values[0], values[last]);
    return Arrays.stream(values, 1, last).allMatch(value -> low < value && value < high);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    int last = cells.length - 1;
    for (int inner = 1; inner < last; inner++) {
      out.line(new int[] {cells[0], cells[inner], cells[last]}, BetweenLine::keepDirection);
    }
  }

  /** The state is the last value, negated if it was a step down. */
  private static long keepDirection(long state, int position, int value) {
    if (position == 0) {
      return value;
    }
    if (position == 1) {
      return value == state ? Automaton.REJECT : Long.signum(value - state) * (long) value;
    }
    return (state > 0 ? value > state : value < -state) ? 0 : Automaton.REJECT;
  }
}

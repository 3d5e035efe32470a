package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** The ends lie a gap apart, and shut the inner values out of the range between them. */
public final class Lockout extends LocalRuleType {
  public Lockout() {
    super(
        "lockout",
        "lockout line",
        Signature.line(2).withNumber("a gap", 1).byDefault(4),
        "its ends differ by at least #, and each inner value is below both or above both");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int last = values.length - 1;
    int low = Math.min(values[0], values[last]);
    int high = Math.max(values[0], values[last]);
    return high - low >= rule.numbers()[0]
        && Arrays.stream(values, 1, last).allMatch(value -> value < low || value > high);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    int gap = rule.numbers()[0];
    int last = cells.length - 1;
    // The ends come first. The state then has the lower in its second byte, and the higher below.
    out.line(
        Runs.join(new int[] {cells[last]}, Arrays.copyOf(cells, last)),
        (state, position, value) -> {
          if (position == 0) {
            return value;
          }
          if (position == 1) {
            long ends = (Math.min(state, value) << Byte.SIZE) | Math.max(state, value);
            return Math.abs(state - value) >= gap ? ends : Automaton.REJECT;
          }
          return value < (state >> Byte.SIZE) || value > (byte) state ? state : Automaton.REJECT;
        });
  }
}

package dev.nonet.puzzle.rules.outside;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;

/** The first x values have a sum, where x is the first of them. */
public final class XSum extends LocalRuleType {
  private static final long DONE = -1;
  private static final int LENGTH_AT = 16;

  public XSum() {
    super(
        "x-sum",
        "X-sum",
        Signature.OUTSIDE,
        "its first X values sum to #, where X is the first value");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return values[0] <= values.length && sum(values, 0, values[0]) == rule.numbers()[0];
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int total = rule.numbers()[0];
    ValueRange range = out.values();
    int length = rule.cells().length;
    out.line(
        rule.cells(),
        (state, position, value) -> {
          if (state == DONE) {
            return DONE;
          }
          if (position == 0 && value > length) {
            return Automaton.REJECT;
          }
          long next =
              RunningSum.add(
                  position == 0 ? (long) value << LENGTH_AT : state, value, total, range);
          if (next == Automaton.REJECT || position + 1 < (char) (next >> LENGTH_AT)) {
            return next;
          }
          return RunningSum.total(next) == total ? DONE : Automaton.REJECT;
        });
  }
}

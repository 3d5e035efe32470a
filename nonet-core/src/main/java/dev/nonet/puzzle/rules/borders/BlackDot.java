package dev.nonet.puzzle.rules.borders;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;

/** One value is a multiple of the other: its double, unless the ratio is given. */
public final class BlackDot extends LocalRuleType {
  public BlackDot() {
    super(
        "black-dot",
        "black dot",
        Signature.EDGE.withNumber("a ratio", 1).byDefault(2),
        "one value is # times the other");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return Math.max(values[0], values[1]) == Math.min(values[0], values[1]) * rule.numbers()[0];
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int ratio = rule.numbers()[0];
    out.steps(rule.cells(), (a, b) -> a * ratio == b || b * ratio == a);
  }
}

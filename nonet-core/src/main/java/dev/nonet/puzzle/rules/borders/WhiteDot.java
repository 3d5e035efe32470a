package dev.nonet.puzzle.rules.borders;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;

/** Two values have a difference, which is 1 unless it is given. */
public final class WhiteDot extends LocalRuleType {
  public WhiteDot() {
    super(
        "white-dot",
        "white dot",
        Signature.EDGE.withNumber("a difference", 0).byDefault(1),
        "its values differ by #");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return Math.abs(values[0] - values[1]) == rule.numbers()[0];
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int difference = rule.numbers()[0];
    out.steps(rule.cells(), (a, b) -> a + difference == b || b + difference == a);
  }
}

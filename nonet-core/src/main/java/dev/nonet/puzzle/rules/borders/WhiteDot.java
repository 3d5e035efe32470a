package dev.nonet.puzzle.rules.borders;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;

/** Two values have a difference, which is 1 unless it is given. */
public final class WhiteDot extends LocalRuleType {
  public WhiteDot() {
    super("white-dot", "white dot");
  }

  @Override
  public Signature signature(Shape grid) {
    return Signature.of(RuleShape.EDGE)
        .withNumbers(NumberRange.one("a difference", 0).byDefault(1));
  }

  @Override
  protected String wording(Rule rule) {
    return "its values differ by #";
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

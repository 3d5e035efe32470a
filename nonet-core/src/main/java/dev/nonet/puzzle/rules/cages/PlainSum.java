package dev.nonet.puzzle.rules.cages;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Dimensions;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;

/** Values that have a sum and may repeat. A cell counts as often as it is listed. */
public final class PlainSum extends LocalRuleType {
  public PlainSum() {
    super("sum", "sum");
  }

  @Override
  public Signature signature(Dimensions grid) {
    return Signature.of(RuleShape.CAGE).withNumbers(NumberRange.one("a sum", 0));
  }

  @Override
  protected String wording(Rule rule) {
    return "its values sum to #";
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return sum(values, 0, values.length) == rule.numbers()[0];
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    out.sum(rule.cells(), rule.numbers()[0]);
  }
}

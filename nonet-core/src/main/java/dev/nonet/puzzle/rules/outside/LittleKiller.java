package dev.nonet.puzzle.rules.outside;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Dimensions;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;

/** The sum of a diagonal, shown outside the grid. */
public final class LittleKiller extends LocalRuleType {
  public LittleKiller() {
    super("little-killer", "little killer");
  }

  @Override
  public Signature signature(Dimensions grid) {
    return Signature.of(RuleShape.DIAGONAL).withNumbers(NumberRange.one("a sum", 0));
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

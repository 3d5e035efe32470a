package dev.nonet.puzzle.rules.cages;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;

/** Values that have a sum and may repeat. A cell counts as often as it is listed. */
public final class PlainSum extends LocalRuleType {
  public static final PlainSum CAGE = new PlainSum("sum", "sum", RuleShape.CAGE);

  /** Its cells are a diagonal, and its clue stands outside the grid. */
  public static final PlainSum LITTLE_KILLER =
      new PlainSum("little-killer", "little killer", RuleShape.DIAGONAL);

  private PlainSum(String id, String noun, RuleShape shape) {
    super(id, noun, Signature.of(shape).withNumber("a sum", 0), "its values sum to #");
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

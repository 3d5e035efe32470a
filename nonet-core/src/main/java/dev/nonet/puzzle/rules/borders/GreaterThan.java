package dev.nonet.puzzle.rules.borders;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;

/** The first value is greater than the second. */
public final class GreaterThan extends LocalRuleType {
  public GreaterThan() {
    super("greater", "greater-than sign", Signature.EDGE);
  }

  @Override
  protected String wording(Rule rule) {
    int[] cells = rule.cells();
    Shape grid = rule.shape();
    return grid.cellName(cells[0]) + " is greater than " + grid.cellName(cells[1]);
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return values[0] > values[1];
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    out.steps(rule.cells(), (a, b) -> a > b);
  }
}

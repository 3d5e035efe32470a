package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** The first group, the pill, spells the sum of the second as a decimal number. */
public final class PillArrow extends LocalRuleType {
  public PillArrow() {
    super(
        "pill-arrow",
        "pill arrow",
        Signature.of(RuleShape.PILL_AND_LINE),
        "its pill spells the sum of its other values");
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid)
        .needing(grid.highestValue() <= 9, "decimal digits, so a grid of up to 9x9");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int digits = rule.groups()[0].length;
    StringBuilder pill = new StringBuilder();
    Arrays.stream(values, 0, digits).forEach(pill::append);
    return Integer.parseInt(pill.toString()) == sum(values, digits, values.length);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] weights = new int[rule.cells().length];
    Arrays.fill(weights, 1);
    int placeValue = 1;
    for (int digit = rule.groups()[0].length - 1; digit >= 0; digit--) {
      weights[digit] = -placeValue;
      placeValue *= 10;
    }
    out.sum(rule.cells(), weights, 0);
  }
}

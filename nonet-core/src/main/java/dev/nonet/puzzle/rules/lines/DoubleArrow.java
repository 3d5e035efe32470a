package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** The two ends have the same sum as the cells between them. */
public final class DoubleArrow extends LocalRuleType {
  public DoubleArrow() {
    super(
        "double-arrow",
        "double arrow",
        Signature.line(3),
        "its ends have the same sum as the values between them");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int last = values.length - 1;
    return values[0] + values[last] == sum(values, 1, last);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    int last = cells.length - 1;
    out.equalSums(new int[] {cells[0], cells[last]}, Arrays.copyOfRange(cells, 1, last));
  }
}

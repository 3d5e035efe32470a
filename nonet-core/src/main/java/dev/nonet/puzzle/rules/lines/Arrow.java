package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** The first cell, the circle, is the sum of the others. */
public final class Arrow extends LocalRuleType {
  public Arrow() {
    super("arrow", "arrow", Signature.line(2), "its circle is the sum of its other values");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return values[0] == sum(values, 1, values.length);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    out.equalSums(new int[] {cells[0]}, Arrays.copyOfRange(cells, 1, cells.length));
  }
}

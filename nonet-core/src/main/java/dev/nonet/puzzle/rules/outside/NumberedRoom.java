package dev.nonet.puzzle.rules.outside;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;

/** The first value of a row or column says in which of its cells the clue stands. */
public final class NumberedRoom extends LocalRuleType {
  public NumberedRoom() {
    super(
        "numbered-room",
        "numbered room",
        Signature.OUTSIDE,
        "its first value says in which of its cells # stands");
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid).withValues(1, grid);
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return values[0] >= 1
        && values[0] <= values.length
        && values[values[0] - 1] == rule.numbers()[0];
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    out.pointAt(rule.cells()[0], rule.cells(), rule.numbers()[0]);
  }
}

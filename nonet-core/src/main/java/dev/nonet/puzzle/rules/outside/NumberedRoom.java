package dev.nonet.puzzle.rules.outside;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.Signature;

/** The first value of a row or column says in which of its cells the clue stands. */
public final class NumberedRoom extends OutsideClue {
  public NumberedRoom() {
    super("numbered-room", "numbered room");
  }

  @Override
  public Signature signature(Shape grid) {
    return takingValue(grid);
  }

  @Override
  protected String wording(Rule rule) {
    return "its X-th value, X being the first, is #";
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

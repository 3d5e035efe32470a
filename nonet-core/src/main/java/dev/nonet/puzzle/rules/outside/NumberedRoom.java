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
    int[] cells = rule.cells();
    int clue = rule.numbers()[0];
    out.allow(cells[0], value -> value >= 1 && value <= cells.length);
    for (int i = 0; i < cells.length; i++) {
      int place = i + 1;
      // The values of a line differ, so the clue stands nowhere else.
      out.pair(cells[0], cells[i], out.relation((a, b) -> (a == place) == (b == clue)));
    }
  }
}

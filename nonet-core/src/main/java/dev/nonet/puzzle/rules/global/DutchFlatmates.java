package dev.nonet.puzzle.rules.global;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.stream.IntStream;

/** Every 5 has a 1 just above it or a 9 just below. */
public final class DutchFlatmates extends RuleType {
  private static final long AFTER_ONE = 1;
  private static final long NEEDS_NINE = 2;

  public DutchFlatmates() {
    super(
        "dutch-flatmates",
        "Dutch flatmates rule",
        Signature.GLOBAL,
        "every 5 has a 1 just above it or a 9 just below");
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid)
        .needing(ValueRange.of(grid).equals(new ValueRange(1, 9)), "the values 1 to 9");
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    Shape shape = rule.shape();
    for (int cell = 0; cell < shape.gridCellCount(); cell++) {
      int above = shape.step(cell, -1, 0);
      int below = shape.step(cell, 1, 0);
      if (grid.value(cell) == 5 && !mayHold(grid, above, 1) && !mayHold(grid, below, 9)) {
        return IntStream.of(above, cell, below).filter(it -> it != Shape.NO_CELL).toArray();
      }
    }
    return NO_FAULT;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    Shape shape = rule.shape();
    for (int top = 0; top < shape.gridCellCount(); top++) {
      if (shape.step(top, -1, 0) == Shape.NO_CELL) {
        int[] column = Runs.toEdge(shape, top, 1, 0);
        out.line(
            column, (state, position, value) -> step(state, value, position == column.length - 1));
      }
    }
  }

  private static boolean mayHold(Grid grid, int cell, int value) {
    return cell != Shape.NO_CELL && (grid.value(cell) == 0 || grid.value(cell) == value);
  }

  private static long step(long state, int value, boolean isLast) {
    boolean needsNine = value == 5 && state != AFTER_ONE;
    if ((state == NEEDS_NINE && value != 9) || (needsNine && isLast)) {
      return Automaton.REJECT;
    }
    return needsNine ? NEEDS_NINE : value == 1 ? AFTER_ONE : 0;
  }
}

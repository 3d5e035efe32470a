package dev.nonet.puzzle.rules.global;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.stream.IntStream;

/** Every 5 has a 1 just above it or a 9 just below. */
public final class DutchFlatmates extends RuleType {
  private static final long KEPT = 1;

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
        return withFlatmates(shape, cell);
      }
    }
    return NO_FAULT;
  }

  /**
   * Each cell with its two flatmates is a line of its own. A step about a whole column would have
   * to list its fillings, which is too hard for an easy or a medium puzzle.
   */
  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    Shape shape = rule.shape();
    for (int cell = 0; cell < shape.gridCellCount(); cell++) {
      int[] cells = withFlatmates(shape, cell);
      int own = cells[0] == cell ? 0 : 1;
      out.line(
          cells,
          (state, position, value) -> {
            boolean keeps = position == own ? value != 5 : value == (position < own ? 1 : 9);
            if (keeps || state == KEPT) {
              return KEPT;
            }
            return position == cells.length - 1 ? Automaton.REJECT : 0;
          });
    }
  }

  private static int[] withFlatmates(Shape shape, int cell) {
    return IntStream.of(shape.step(cell, -1, 0), cell, shape.step(cell, 1, 0))
        .filter(it -> it != Shape.NO_CELL)
        .toArray();
  }

  private static boolean mayHold(Grid grid, int cell, int value) {
    return cell != Shape.NO_CELL && (grid.value(cell) == 0 || grid.value(cell) == value);
  }
}

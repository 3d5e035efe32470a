package dev.nonet.puzzle.rules.global;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.constraint.Relation;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** Two cells with the value v are never v steps apart, along rows and columns. */
public final class AntiTaxicab extends RuleType {
  public AntiTaxicab() {
    super(
        "anti-taxicab",
        "anti-taxicab rule",
        Signature.GLOBAL,
        "two cells with the value V are never V steps apart, counting rows plus columns");
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    Shape shape = rule.shape();
    ValueRange range = ValueRange.of(shape);
    for (int cell = 0; cell < shape.gridCellCount(); cell++) {
      for (int other = 0; other < cell && grid.value(cell) != 0; other++) {
        if (grid.value(other) == grid.value(cell)
            && distance(shape, cell, other) == range.valueIn(grid, cell)) {
          return new int[] {other, cell};
        }
      }
    }
    return NO_FAULT;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    Shape shape = rule.shape();
    Relation[] byDistance = new Relation[out.values().highest() + 1];
    Arrays.setAll(byDistance, steps -> out.relation((a, b) -> a != steps || b != steps));
    for (int cell = 0; cell < shape.gridCellCount(); cell++) {
      for (int other = 0; other < cell; other++) {
        int steps = distance(shape, cell, other);
        if (steps < byDistance.length) {
          out.pair(other, cell, byDistance[steps]);
        }
      }
    }
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return Math.min(rule.shape().gridCellCount() / 2, rule.size() * (rule.size() + 1));
  }

  private static int distance(Shape grid, int cell, int other) {
    return Math.abs(grid.rowOf(cell) - grid.rowOf(other))
        + Math.abs(grid.columnOf(cell) - grid.columnOf(other));
  }
}

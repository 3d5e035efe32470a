package dev.nonet.puzzle.rules.cells;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Boxes;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/**
 * A cell's value says in which column of its row the number of its own column stands. Likewise for
 * rows within its column, and for places, in reading order, within its box.
 */
public final class Indexer extends RuleType {
  public static final Indexer COLUMN =
      new Indexer("column", "in column C puts a C in column V of its row");
  public static final Indexer ROW = new Indexer("row", "in row R puts an R in row V of its column");
  public static final Indexer BOX = new Indexer("box", "at place P of its box puts a P at place V");

  private Indexer(String house, String meaning) {
    super(
        house + "-indexer",
        house + " indexer",
        Signature.CELLS.withEachCellOnce(),
        "a marked V " + meaning);
  }

  @Override
  public Signature signature(Shape grid) {
    Signature marks = super.signature(grid).needing(grid.grids().size() == 1, "a single grid");
    return this == BOX ? marks.needingRegions() : marks;
  }

  @Override
  public void validate(Rule rule) {
    if (Arrays.stream(rule.cells()).anyMatch(cell -> cell >= rule.shape().gridCellCount())) {
      throw new IllegalArgumentException(id() + " takes no extra cells");
    }
  }

  /** Returns the cells at which the values 1, 2, 3... point. The cell itself is one of them. */
  private int[] targets(Layout layout, int cell) {
    if (this == BOX) {
      return Boxes.around(layout, cell);
    }
    Shape grid = layout.shape();
    return this == COLUMN
        ? Runs.toEdge(grid, grid.step(cell, 0, -grid.columnOf(cell)), 0, 1)
        : Runs.toEdge(grid, grid.step(cell, -grid.rowOf(cell), 0), 1, 0);
  }

  private static int ownNumber(int[] targets, int cell) {
    return Arrays.binarySearch(targets, cell) + 1;
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    ValueRange range = ValueRange.of(rule.shape());
    for (int cell : rule.cells()) {
      if (grid.value(cell) != 0) {
        int[] targets = targets(context.layout(), cell);
        int index = range.valueIn(grid, cell) - 1;
        if (index < 0 || index >= targets.length) {
          return new int[] {cell};
        }
        int target = targets[index];
        if (grid.value(target) != 0 && range.valueIn(grid, target) != ownNumber(targets, cell)) {
          return new int[] {cell, target};
        }
      }
    }
    return NO_FAULT;
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return rule.size();
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    for (int cell : rule.cells()) {
      int[] targets = targets(out.context().layout(), cell);
      int own = ownNumber(targets, cell);
      out.pointAt(cell, targets, own);
    }
  }
}

package dev.nonet.puzzle.rules.cells;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Dimensions;
import dev.nonet.puzzle.rules.type.PairRuleType;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.List;

/** Each of the cells is below, or above, every adjacent cell that lacks the same mark. */
public final class Extremum extends PairRuleType {
  public static final Extremum MINIMUM = new Extremum("minimum");
  public static final Extremum MAXIMUM = new Extremum("maximum");

  /** The steps to the adjacent cells, as rows down and columns to the right. */
  private static final int[][] SIDES = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

  private Extremum(String id) {
    super(id, id);
  }

  @Override
  public Signature signature(Dimensions grid) {
    return Signature.of(RuleShape.CELLS).withEachCellOnce();
  }

  @Override
  protected String wording(Rule rule) {
    return "it is "
        + (this == MINIMUM ? "below" : "above")
        + " each adjacent value without that mark";
  }

  @Override
  protected List<int[]> pairs(Rule rule, RuleContext context) {
    Dimensions grid = Dimensions.of(rule);
    List<int[]> pairs = new ArrayList<>();
    for (int cell : rule.cells()) {
      for (int[] step : SIDES) {
        int row = grid.rowOf(cell) + step[0];
        int column = grid.columnOf(cell) + step[1];
        if (grid.contains(row, column) && !context.isMarked(id(), grid.cellAt(row, column))) {
          pairs.add(new int[] {cell, grid.cellAt(row, column)});
        }
      }
    }
    return pairs;
  }

  @Override
  protected boolean breaks(Rule rule, int marked, int neighbour) {
    return this == MINIMUM ? marked >= neighbour : marked <= neighbour;
  }
}

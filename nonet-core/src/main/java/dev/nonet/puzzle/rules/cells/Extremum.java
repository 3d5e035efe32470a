package dev.nonet.puzzle.rules.cells;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.type.PairRuleType;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.List;

/** Each of the cells is below, or above, every adjacent cell that lacks the same mark. */
public final class Extremum extends PairRuleType {
  public static final Extremum MINIMUM = new Extremum("minimum", "smaller");
  public static final Extremum MAXIMUM = new Extremum("maximum", "larger");

  private Extremum(String id, String comparison) {
    super(
        id,
        id,
        Signature.CELLS.withEachCellOnce(),
        "a marked value is " + comparison + " than each adjacent value without that mark");
  }

  @Override
  public Rule selfContained(Rule rule, RuleContext context) {
    return withListedPairs(rule, context);
  }

  @Override
  protected List<int[]> pairs(Rule rule, RuleContext context) {
    Shape grid = rule.shape();
    List<int[]> pairs = new ArrayList<>();
    for (int cell : rule.cells()) {
      for (int neighbour : Runs.neighbours(grid, cell)) {
        if (!context.isMarked(id(), neighbour)) {
          pairs.add(new int[] {cell, neighbour});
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

package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Boxes;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The borders of boxes cut the line into pieces that all have the same sum. */
public final class RegionSumLine extends RuleType {
  public RegionSumLine() {
    super(
        "region-sum",
        "region sum line",
        Signature.line(1).needingRegions(),
        "the borders of regions cut it into parts with equal sums");
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    int[] cells = rule.cells();
    return unless(values -> hasEqualSums(context.layout(), cells, values), cells, grid);
  }

  private static boolean hasEqualSums(Layout layout, int[] cells, int[] values) {
    Set<Integer> sums = new HashSet<>();
    int sum = 0;
    for (int i = 0; i < cells.length; i++) {
      sum += values[i];
      if (i + 1 == cells.length || !shareRegion(layout, cells[i], cells[i + 1])) {
        sums.add(sum);
        sum = 0;
      }
    }
    return sums.size() == 1;
  }

  /** The cells that are in no region count as one. */
  private static boolean shareRegion(Layout layout, int cell, int other) {
    return Arrays.equals(Boxes.around(layout, cell), Boxes.around(layout, other));
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    List<int[]> pieces = new ArrayList<>();
    int to = 0;
    for (int from = 0; from < cells.length; from = to) {
      while (to < cells.length && shareRegion(out.context().layout(), cells[from], cells[to])) {
        to++;
      }
      pieces.add(Arrays.copyOfRange(cells, from, to));
    }
    out.equalSums(pieces.toArray(new int[0][]));
  }
}

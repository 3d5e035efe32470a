package dev.nonet.puzzle.rules.global;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Counts.Quota;
import dev.nonet.puzzle.dimensions.Boxes;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Of more values than a house has cells, the largest houses all hold the same ones. */
public final class SameHouseValues extends RuleType {
  public SameHouseValues() {
    super(
        "same-house-values",
        "rule of one set of values",
        Signature.GLOBAL,
        "the largest rows, columns and regions all hold the same values");
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    List<int[]> houses = largest(context.layout());
    int length = houses.get(0).length;
    return firstFault(
        houses,
        house ->
            unless(
                values -> Arrays.stream(values).distinct().count() <= length,
                Arrays.stream(Runs.join(houses.get(0), house)).distinct().toArray(),
                grid));
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    List<int[]> houses = largest(out.context().layout());
    for (int digit = 0; digit < rule.size() && houses.get(0).length < rule.size(); digit++) {
      out.anyOf(
          List.of(new Quota(1L << digit, 0, 0), new Quota(1L << digit, 1, 1)),
          (quota, option) -> houses.forEach(house -> option.counts(house, List.of(quota))));
    }
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return rule.size();
  }

  private static List<int[]> largest(Layout layout) {
    List<House> houses = new ArrayList<>(Boxes.of(layout));
    houses.addAll(layout.houses(House.Kind.ROW));
    houses.addAll(layout.houses(House.Kind.COLUMN));
    int length = houses.stream().mapToInt(house -> house.cells().length).max().orElseThrow();
    return houses.stream().map(House::cells).filter(cells -> cells.length == length).toList();
  }
}

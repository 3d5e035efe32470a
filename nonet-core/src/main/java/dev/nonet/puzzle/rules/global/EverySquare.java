package dev.nonet.puzzle.rules.global;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.constraint.Counts.Quota;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The values fall into three classes, and every 2x2 square holds one of each. */
public final class EverySquare extends RuleType {
  public static final EverySquare ENTROPY =
      new EverySquare("global-entropy", "entropy rule", "a low, a middle and a high value");
  public static final EverySquare MODULAR =
      new EverySquare("global-modular", "modularity rule", "all three remainders of division by 3");

  private EverySquare(String id, String noun, String classes) {
    super(id, noun, Signature.GLOBAL, "every 2x2 square holds " + classes);
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid)
        .needing(this == MODULAR || grid.valueCount() % 3 == 0, "a size that is a multiple of 3");
  }

  private int classOf(Rule rule, int value) {
    return this == MODULAR ? value % 3 : (value - rule.shape().lowestValue()) * 3 / rule.size();
  }

  private static List<int[]> squares(Shape grid) {
    return IntStream.range(0, grid.gridCellCount())
        .mapToObj(
            cell ->
                new int[] {
                  cell, grid.step(cell, 0, 1), grid.step(cell, 1, 0), grid.step(cell, 1, 1)
                })
        .filter(square -> Arrays.stream(square).allMatch(cell -> cell != Shape.NO_CELL))
        .toList();
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    Predicate<int[]> hasAll =
        values -> Arrays.stream(values).map(value -> classOf(rule, value)).distinct().count() == 3;
    return firstFault(squares(rule.shape()), square -> unless(hasAll, square, grid));
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    List<Quota> quotas =
        IntStream.range(0, 3)
            .mapToObj(which -> new Quota(out.mask(value -> classOf(rule, value) == which), 1, 2))
            .toList();
    squares(rule.shape()).forEach(square -> out.counts(square, quotas));
  }
}

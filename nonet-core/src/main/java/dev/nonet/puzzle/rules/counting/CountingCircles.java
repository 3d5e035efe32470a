package dev.nonet.puzzle.rules.counting;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Counts.Quota;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;

/** A value that stands in the circles stands in that many of them. */
public final class CountingCircles extends LocalRuleType {
  private static final int MAX_VALUE_IN_SETS = 10;

  public CountingCircles() {
    super(
        "counting-circles",
        "set of counting circles",
        Signature.CELLS.withEachCellOnce(),
        "the value in each circle says how many of its circles hold that value");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return Arrays.stream(values).allMatch(value -> occurrences(values, value) == value);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    ValueRange range = out.values();
    BiConsumer<List<Quota>, ConstraintBuilder> meet =
        (quotas, option) -> option.counts(cells, quotas);
    if (range.highest() > MAX_VALUE_IN_SETS) {
      for (Quota present : quotas(range, range.all())) {
        out.anyOf(List.of(List.of(new Quota(present.mask(), 0, 0)), List.of(present)), meet);
      }
      return;
    }
    // The values that occur sum to the number of circles.
    out.anyOf(
        LongStream.rangeClosed(0, range.all())
            .mapToObj(set -> quotas(range, set))
            .filter(quotas -> quotas.stream().mapToInt(Quota::least).sum() == cells.length)
            .distinct()
            .toList(),
        meet);
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return rule.size();
  }

  /** Returns a quota for each value: itself if it is in the set, and otherwise 0. */
  private static List<Quota> quotas(ValueRange range, long set) {
    List<Quota> quotas = new ArrayList<>();
    for (int value = range.lowest(); value <= range.highest(); value++) {
      int count = (set & range.mask(value)) == 0 ? 0 : value;
      quotas.add(new Quota(range.mask(value), count, count));
    }
    return quotas;
  }
}

package dev.nonet.puzzle.rules.counting;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Counts.Quota;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** So many of the cells hold one of some values. */
public final class Count extends LocalRuleType {
  private static final int MAX_COUNT = 8192;

  public Count() {
    super(
        "count",
        "count",
        Signature.CAGE.withNumbers(
            new NumberRange("a count and values", 2, 1 + Long.SIZE, 0, MAX_COUNT, List.of())));
  }

  @Override
  public void validate(Rule rule) {
    Arrays.stream(counted(rule)).forEach(ValueRange.of(rule.shape())::checkedDigit);
  }

  @Override
  protected String wording(Rule rule) {
    int count = rule.numbers()[0];
    return "exactly "
        + count
        + " of its cells "
        + (count == 1 ? "holds " : "hold ")
        + list(counted(rule), "or");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    IntStream counted = Arrays.stream(counted(rule)).distinct();
    return counted.mapToLong(value -> occurrences(values, value)).sum() == rule.numbers()[0];
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int count = rule.numbers()[0];
    long mask = out.values().mask(counted(rule));
    out.counts(rule.cells(), List.of(new Quota(mask, count, count)));
  }

  private static int[] counted(Rule rule) {
    return Arrays.copyOfRange(rule.numbers(), 1, rule.numbers().length);
  }
}

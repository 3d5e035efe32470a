package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** Any three successive values are a low, a middle and a high one. */
public final class EntropicLine extends LocalRuleType {
  public EntropicLine() {
    super("entropic", "entropic line", Signature.line(2));
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid)
        .needing(grid.valueCount() % 3 == 0, "a size that is a multiple of 3");
  }

  @Override
  protected String wording(Rule rule) {
    ValueRange range = ValueRange.of(rule.shape());
    return "any 3 successive cells hold a value from each third of "
        + range.lowest()
        + " to "
        + range.highest();
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    ValueRange range = ValueRange.of(rule.shape());
    int[] thirds =
        Arrays.stream(values).map(value -> 3 * range.digit(value) / range.count()).toArray();
    return allPairs(thirds, 2, (a, b) -> a != b);
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return 3;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    ValueRange range = out.values();
    int third = range.count() / 3;
    out.pairs(rule.cells(), 1, 2, (a, b) -> range.digit(a) / third != range.digit(b) / third);
    out.pairs(rule.cells(), 3, 3, (a, b) -> range.digit(a) / third == range.digit(b) / third);
  }
}

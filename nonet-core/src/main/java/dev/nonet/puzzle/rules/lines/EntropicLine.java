package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** Any three successive values are a low, a middle and a high one. */
public final class EntropicLine extends LocalRuleType {
  public EntropicLine() {
    super("entropic", "entropic line");
  }

  @Override
  public Signature signature(int size) {
    return Signature.of(RuleShape.LINE)
        .withLeastCells(2)
        .needing(size % 3 == 0, "a size that is a multiple of 3");
  }

  @Override
  protected String wording(Rule rule) {
    return "any 3 successive cells hold a value from each third of 1 to " + rule.size();
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int[] thirds = Arrays.stream(values).map(value -> 3 * (value - 1) / rule.size()).toArray();
    return allPairs(thirds, 2, (a, b) -> a != b);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int third = rule.size() / 3;
    out.pairs(rule.cells(), 1, 2, (a, b) -> (a - 1) / third != (b - 1) / third);
    out.pairs(rule.cells(), 3, 3, (a, b) -> (a - 1) / third == (b - 1) / third);
  }
}

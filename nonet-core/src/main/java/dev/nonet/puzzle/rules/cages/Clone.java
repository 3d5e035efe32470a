package dev.nonet.puzzle.rules.cages;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.stream.IntStream;

/** The groups hold the same values, position by position. */
public final class Clone extends LocalRuleType {
  public Clone() {
    super(
        "clone",
        "clone",
        Signature.of(RuleShape.EQUAL_GROUPS),
        "its groups hold the same values in the same order");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int length = rule.groups()[0].length;
    return IntStream.range(0, values.length).allMatch(i -> values[i] == values[i % length]);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int length = rule.groups()[0].length;
    out.pairs(rule.cells(), length, length, (a, b) -> a == b);
  }
}

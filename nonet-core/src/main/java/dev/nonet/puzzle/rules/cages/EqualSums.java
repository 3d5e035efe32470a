package dev.nonet.puzzle.rules.cages;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.HashSet;
import java.util.Set;

/** Groups of cells that all have the same sum. */
public final class EqualSums extends LocalRuleType {
  public EqualSums() {
    super(
        "equal-sums",
        "equal-sums clue",
        Signature.of(RuleShape.GROUPS),
        "its groups have the same sum");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    Set<Integer> sums = new HashSet<>();
    int from = 0;
    for (int[] group : rule.groups()) {
      sums.add(sum(values, from, from + group.length));
      from += group.length;
    }
    return sums.size() == 1;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    out.equalSums(rule.groups());
  }
}

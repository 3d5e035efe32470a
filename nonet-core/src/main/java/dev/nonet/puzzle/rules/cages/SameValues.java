package dev.nonet.puzzle.rules.cages;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The groups hold the same values, each equally often, in any order. */
public final class SameValues extends LocalRuleType {
  public SameValues() {
    super(
        "same-values",
        "same-values clue",
        Signature.of(RuleShape.EQUAL_GROUPS),
        "its groups hold the same values, in any order");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int length = rule.groups()[0].length;
    Set<List<Integer>> contents = new HashSet<>();
    for (int from = 0; from < values.length; from += length) {
      contents.add(Arrays.stream(values, from, from + length).sorted().boxed().toList());
    }
    return contents.size() == 1;
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return rule.size();
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[][] groups = rule.groups();
    if (groups[0].length == 1) {
      out.steps(rule.cells(), (a, b) -> a == b);
      return;
    }
    out.equalSums(groups);
    for (int group = 1; group < groups.length; group++) {
      for (int value = out.values().lowest(); value <= out.values().highest(); value++) {
        out.line(Runs.join(groups[group - 1], groups[group]), balance(value, groups[0].length));
      }
    }
  }

  /** Counts a value up in the first group and down in the second. */
  private static Automaton balance(int counted, int length) {
    return (count, position, value) -> {
      long next = value != counted ? count : count + (position < length ? 1 : -1);
      return next >= 0 && next <= 2L * length - 1 - position ? next : Automaton.REJECT;
    };
  }
}

package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import java.util.HashSet;
import java.util.Set;

/** Groups of cells that all have the same sum. */
final class EqualSums extends LocalKind {
  EqualSums() {
    super("equal-sums", "equal-sums clue");
  }

  @Override
  void validate(Form form) {
    form.noNumber().groups();
  }

  @Override
  public String demand(Rule rule) {
    return "its groups have the same sum";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    Set<Integer> sums = new HashSet<>();
    int from = 0;
    for (int[] group : rule.groups()) {
      sums.add(sum(values, from, from + group.length));
      from += group.length;
    }
    return sums.size() == 1;
  }

  @Override
  void compile(Rule rule, Compilation out) {
    out.equalSums(rule.groups());
  }
}

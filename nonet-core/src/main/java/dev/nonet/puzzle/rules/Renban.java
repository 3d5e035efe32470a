package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import java.util.Arrays;

/** The values are consecutive, in any order. */
final class Renban extends LocalKind {
  Renban() {
    super("renban", "renban line");
  }

  @Override
  void validate(Form form) {
    form.noNumber().cells(1).eachCellOnce();
  }

  @Override
  public String demand(Rule rule) {
    return "its values are consecutive, in any order";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return allPairs(Arrays.stream(values).sorted().toArray(), 1, (a, b) -> b == a + 1);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int length = rule.cells().length;
    long[] runs = new long[Math.max(0, rule.size() - length + 1)];
    Arrays.setAll(runs, lowest -> (-1L >>> (Long.SIZE - length)) << lowest);
    out.distinct(rule.cells());
    out.valueSets(rule.cells(), runs);
  }
}

package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import java.util.Arrays;

/** No two values of the line are equal or consecutive. */
final class Nabner extends LocalKind {
  Nabner() {
    super("nabner", "nabner line");
  }

  @Override
  void validate(Form form) {
    form.noNumber().cells(2).eachCellOnce();
  }

  @Override
  public String demand(Rule rule) {
    return "no two of its values are equal or consecutive";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return allPairs(Arrays.stream(values).sorted().toArray(), 1, (a, b) -> b > a + 1);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    out.distinct(rule.cells());
    out.pairs(rule.cells(), 1, rule.size(), (a, b) -> Math.abs(a - b) > 1);
  }
}

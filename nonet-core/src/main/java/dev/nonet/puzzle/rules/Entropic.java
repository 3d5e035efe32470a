package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import java.util.Arrays;

/** Any three successive values are a low, a middle and a high one. */
final class Entropic extends LocalKind {
  Entropic() {
    super("entropic", "entropic line");
  }

  @Override
  void validate(Form form) {
    form.noNumber()
        .cells(2)
        .require(form.rule().size() % 3 == 0, "needs a size that is a multiple of 3");
  }

  @Override
  public String demand(Rule rule) {
    return "any three successive values are a low, a middle and a high one";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    int[] thirds = Arrays.stream(values).map(value -> 3 * (value - 1) / rule.size()).toArray();
    return allPairs(thirds, 2, (a, b) -> a != b);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int third = rule.size() / 3;
    out.pairs(rule.cells(), 1, 2, (a, b) -> (a - 1) / third != (b - 1) / third);
    out.pairs(rule.cells(), 3, 3, (a, b) -> (a - 1) / third == (b - 1) / third);
  }
}

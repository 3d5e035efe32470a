package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;

/** The first x values have a sum, where x is the first of them. */
final class XSum extends OutsideKind {
  private static final long DONE = -1;
  private static final int LENGTH_AT = 16;

  XSum() {
    super("x-sum", "X-sum");
  }

  @Override
  public String demand(Rule rule) {
    return "its first X values, X being the first, sum to " + rule.numbers()[0];
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return sum(values, 0, values[0]) == rule.numbers()[0];
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int total = rule.numbers()[0];
    out.line(
        rule.cells(),
        (state, position, value) -> {
          if (state == DONE) {
            return DONE;
          }
          long next =
              add(position == 0 ? (long) value << LENGTH_AT : state, value, total, rule.size());
          if (next == Automaton.REJECT || position + 1 < (char) (next >> LENGTH_AT)) {
            return next;
          }
          return sumOf(next) == total ? DONE : Automaton.REJECT;
        });
  }
}

package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;

/** One value is a multiple of the other: its double, unless the ratio is given. */
final class BlackDot extends LocalKind {
  BlackDot() {
    super("black-dot", "black dot");
  }

  @Override
  public int[] defaults(int size) {
    return new int[] {2};
  }

  @Override
  void validate(Form form) {
    form.number("a ratio", 1).twoCells();
  }

  @Override
  public String demand(Rule rule) {
    return "one value is " + rule.numbers()[0] + " times the other";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return Math.max(values[0], values[1]) == Math.min(values[0], values[1]) * rule.numbers()[0];
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int ratio = rule.numbers()[0];
    out.steps(rule.cells(), (a, b) -> a * ratio == b || b * ratio == a);
  }
}

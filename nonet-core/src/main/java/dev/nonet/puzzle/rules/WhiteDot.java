package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;

/** Two values have a difference, which is 1 unless it is given. */
final class WhiteDot extends LocalKind {
  WhiteDot() {
    super("white-dot", "white dot");
  }

  @Override
  public int[] defaults(int size) {
    return new int[] {1};
  }

  @Override
  void validate(Form form) {
    form.number("a difference", 0).twoCells();
  }

  @Override
  public String demand(Rule rule) {
    return "its values differ by " + rule.numbers()[0];
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return Math.abs(values[0] - values[1]) == rule.numbers()[0];
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int difference = rule.numbers()[0];
    out.steps(rule.cells(), (a, b) -> a + difference == b || b + difference == a);
  }
}

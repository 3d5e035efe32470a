package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;

/** The first value is greater than the second. */
final class Greater extends LocalKind {
  Greater() {
    super("greater", "greater-than sign");
  }

  @Override
  void validate(Form form) {
    form.noNumber().twoCells();
  }

  @Override
  public String demand(Rule rule) {
    int[] cells = rule.cells();
    return Spelling.cell(rule.size(), cells[0])
        + " is greater than "
        + Spelling.cell(rule.size(), cells[1]);
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return values[0] > values[1];
  }

  @Override
  void compile(Rule rule, Compilation out) {
    out.steps(rule.cells(), (a, b) -> a > b);
  }
}

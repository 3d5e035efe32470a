package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;

/** Values that have a sum and may repeat. A cell counts as often as it is listed. */
class Total extends LocalKind {
  Total() {
    this("sum", "sum");
  }

  Total(String id, String noun) {
    super(id, noun);
  }

  @Override
  void validate(Form form) {
    form.number("a sum", 0).cells(1);
  }

  @Override
  public String demand(Rule rule) {
    return "its values sum to " + rule.numbers()[0];
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return sum(values, 0, values.length) == rule.numbers()[0];
  }

  @Override
  void compile(Rule rule, Compilation out) {
    out.sum(rule.cells(), rule.numbers()[0]);
  }
}

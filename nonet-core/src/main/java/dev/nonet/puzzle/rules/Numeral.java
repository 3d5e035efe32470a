package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;

/** Two values sum to the Roman numeral between them. */
final class Numeral extends LocalKind {
  static final Numeral X = new Numeral("x", "X", 10);
  static final Numeral V = new Numeral("v", "V", 5);

  private final int total;

  private Numeral(String id, String noun, int total) {
    super(id, noun);
    this.total = total;
  }

  @Override
  void validate(Form form) {
    form.noNumber().twoCells();
  }

  @Override
  public String demand(Rule rule) {
    return "its values sum to " + total;
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return values[0] + values[1] == total;
  }

  @Override
  void compile(Rule rule, Compilation out) {
    out.sum(rule.cells(), total);
  }
}

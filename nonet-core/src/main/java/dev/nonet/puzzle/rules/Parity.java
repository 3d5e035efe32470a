package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import java.util.Arrays;

/** Each of the cells is odd, or each is even. */
final class Parity extends LocalKind {
  static final Parity ODD = new Parity("odd", 1);
  static final Parity EVEN = new Parity("even", 0);

  private final int remainder;

  private Parity(String id, int remainder) {
    super(id, id + " mark");
    this.remainder = remainder;
  }

  @Override
  void validate(Form form) {
    form.noNumber().cells(1);
  }

  @Override
  public String demand(Rule rule) {
    return (rule.cells().length == 1 ? "its value is " : "its values are ") + id();
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return Arrays.stream(values).allMatch(value -> value % 2 == remainder);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    for (int cell : rule.cells()) {
      out.allow(cell, value -> (value & 1) == remainder);
    }
  }
}

package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import java.util.Arrays;

/** The first cell, the circle, is the sum of the others. */
final class Arrow extends LocalKind {
  Arrow() {
    super("arrow", "arrow");
  }

  @Override
  void validate(Form form) {
    form.noNumber().cells(2);
  }

  @Override
  public String demand(Rule rule) {
    return "its circle is the sum of its other values";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return values[0] == sum(values, 1, values.length);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int[] cells = rule.cells();
    out.equalSums(new int[] {cells[0]}, Arrays.copyOfRange(cells, 1, cells.length));
  }
}

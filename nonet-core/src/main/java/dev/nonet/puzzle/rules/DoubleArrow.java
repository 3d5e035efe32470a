package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import java.util.Arrays;

/** The two ends have the same sum as the cells between them. */
final class DoubleArrow extends LocalKind {
  DoubleArrow() {
    super("double-arrow", "double arrow");
  }

  @Override
  void validate(Form form) {
    form.noNumber().cells(3);
  }

  @Override
  public String demand(Rule rule) {
    return "its ends have the same sum as the values between them";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    int last = values.length - 1;
    return values[0] + values[last] == sum(values, 1, last);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int[] cells = rule.cells();
    int last = cells.length - 1;
    out.equalSums(new int[] {cells[0], cells[last]}, Arrays.copyOfRange(cells, 1, last));
  }
}

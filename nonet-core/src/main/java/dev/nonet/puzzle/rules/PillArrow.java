package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import java.util.Arrays;

/** The first group, the pill, spells the sum of the second as a decimal number. */
final class PillArrow extends LocalKind {
  private static final int MAX_DIGITS = 6;

  PillArrow() {
    super("pill-arrow", "pill arrow");
  }

  @Override
  void validate(Form form) {
    int[][] groups = form.rule().groups();
    form.noNumber()
        .require(groups.length == 2, "takes the cells of the pill, a /, and those of the arrow")
        .require(groups[0].length <= MAX_DIGITS, "takes a pill of up to " + MAX_DIGITS + " cells")
        .require(form.rule().size() <= 9, "needs decimal digits, so a grid of up to 9x9");
  }

  @Override
  public String demand(Rule rule) {
    return "its pill spells the sum of its other values";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    int digits = rule.groups()[0].length;
    StringBuilder pill = new StringBuilder();
    Arrays.stream(values, 0, digits).forEach(pill::append);
    return Integer.parseInt(pill.toString()) == sum(values, digits, values.length);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int[] weights = new int[rule.cells().length];
    Arrays.fill(weights, 1);
    int placeValue = 1;
    for (int digit = rule.groups()[0].length - 1; digit >= 0; digit--) {
      weights[digit] = -placeValue;
      placeValue *= 10;
    }
    out.sum(rule.cells(), weights, 0);
  }
}

package dev.nonet.puzzle.rules.cells;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/**
 * Each of the cells holds one of some values. Unlike candidates, it can stand within another rule.
 */
public final class OneOf extends LocalRuleType {
  public OneOf() {
    super("one-of", "choice of values", Signature.CELLS);
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid).withValues(Long.SIZE, grid);
  }

  @Override
  protected String wording(Rule rule) {
    return (rule.cells().length == 1 ? "its value is " : "each of its values is ")
        + list(rule.numbers(), "or");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return Arrays.stream(values).allMatch(value -> occurrences(rule.numbers(), value) > 0);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] allowed = rule.numbers();
    for (int cell : rule.cells()) {
      out.allow(cell, value -> Arrays.stream(allowed).anyMatch(it -> it == value));
    }
  }
}

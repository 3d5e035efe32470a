package dev.nonet.puzzle.rules.cells;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** Each of the cells is odd, or each is even. */
public final class Parity extends LocalRuleType {
  public static final Parity ODD = new Parity("odd", 1);
  public static final Parity EVEN = new Parity("even", 0);

  private final int remainder;

  private Parity(String id, int remainder) {
    super(id, id + " mark", Signature.CELLS);
    this.remainder = remainder;
  }

  @Override
  protected String wording(Rule rule) {
    return (rule.cells().length == 1 ? "its value is " : "its values are ") + id();
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return Arrays.stream(values).allMatch(value -> value % 2 == remainder);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    for (int cell : rule.cells()) {
      out.allow(cell, value -> (value & 1) == remainder);
    }
  }
}

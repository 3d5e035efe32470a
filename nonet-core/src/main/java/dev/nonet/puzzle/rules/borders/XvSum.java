package dev.nonet.puzzle.rules.borders;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;

/** Two values sum to the Roman numeral between them. */
public final class XvSum extends LocalRuleType {
  public static final XvSum X = new XvSum("x", "X", 10);
  public static final XvSum V = new XvSum("v", "V", 5);

  private final int total;

  private XvSum(String id, String noun, int total) {
    super(id, noun, Signature.EDGE, "its values sum to " + total);
    this.total = total;
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return values[0] + values[1] == total;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    out.sum(rule.cells(), total);
  }
}

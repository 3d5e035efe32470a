package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;

/** Values rise from the bulb, which is the first cell. On a slow one they may also stay. */
public final class Thermometer extends LocalRuleType {
  public static final Thermometer STRICT = new Thermometer("thermo", "thermometer", 1);
  public static final Thermometer SLOW = new Thermometer("slow-thermo", "slow thermometer", 0);

  private final int leastRise;

  private Thermometer(String id, String noun, int leastRise) {
    super(
        id,
        noun,
        Signature.line(2),
        "its values " + (leastRise > 0 ? "rise" : "never fall") + " from the bulb");
    this.leastRise = leastRise;
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return allPairs(values, 1, (a, b) -> this == STRICT ? a < b : a <= b);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    out.steps(rule.cells(), (a, b) -> b - a >= leastRise);
  }
}

package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;

/** Values rise from the bulb, which is the first cell. On a slow one they may also stay. */
final class Thermometer extends LocalKind {
  static final Thermometer STRICT = new Thermometer("thermo", "thermometer", 1);
  static final Thermometer SLOW = new Thermometer("slow-thermo", "slow thermometer", 0);

  private final int leastRise;

  private Thermometer(String id, String noun, int leastRise) {
    super(id, noun);
    this.leastRise = leastRise;
  }

  @Override
  void validate(Form form) {
    form.noNumber().cells(2);
  }

  @Override
  public String demand(Rule rule) {
    return "its values " + (this == STRICT ? "rise" : "never fall") + " from the bulb";
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return allPairs(values, 1, (a, b) -> this == STRICT ? a < b : a <= b);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    out.steps(rule.cells(), (a, b) -> b - a >= leastRise);
  }
}

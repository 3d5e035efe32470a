package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;

/** Any m successive values differ modulo m, which is 3 unless it is given. */
public final class ModularLine extends LocalRuleType {
  public ModularLine() {
    super(
        "modular",
        "modular line",
        Signature.line(2).withNumber("a modulus", 1).byDefault(3),
        "any # successive values leave different remainders when divided by #");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int modulus = rule.numbers()[0];
    return allPairs(values, modulus - 1, (a, b) -> a % modulus != b % modulus);
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return Math.min(rule.numbers()[0], rule.size() + 1);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int modulus = rule.numbers()[0];
    // More cells than values must repeat one, so pairs that lie further apart would add nothing.
    out.pairs(
        rule.cells(),
        1,
        Math.min(modulus - 1, out.values().count()),
        (a, b) -> (a - b) % modulus != 0);
    out.pairs(rule.cells(), modulus, modulus, (a, b) -> (a - b) % modulus == 0);
  }
}

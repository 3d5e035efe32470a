package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;

/** Any m successive values differ modulo m, which is 3 unless it is given. */
final class Modular extends LocalKind {
  Modular() {
    super("modular", "modular line");
  }

  @Override
  public int[] defaults(int size) {
    return new int[] {3};
  }

  @Override
  void validate(Form form) {
    form.number("a modulus", 1).cells(2);
  }

  @Override
  public String demand(Rule rule) {
    int modulus = rule.numbers()[0];
    return "any " + modulus + " successive values differ modulo " + modulus;
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    int modulus = rule.numbers()[0];
    return allPairs(values, modulus - 1, (a, b) -> a % modulus != b % modulus);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int modulus = rule.numbers()[0];
    // More successive cells than there are values cannot all differ, however far the modulus
    // reaches.
    out.pairs(
        rule.cells(), 1, Math.min(modulus - 1, rule.size()), (a, b) -> (a - b) % modulus != 0);
    out.pairs(rule.cells(), modulus, modulus, (a, b) -> (a - b) % modulus == 0);
  }
}

package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;

/** Successive values differ by at least a gap: half the size, rounded up, unless it is given. */
final class Whisper extends LocalKind {
  Whisper() {
    super("whisper", "whisper line");
  }

  @Override
  public int[] defaults(int size) {
    return new int[] {(size + 1) / 2};
  }

  @Override
  void validate(Form form) {
    form.number("a gap", 1).cells(2);
  }

  @Override
  public String demand(Rule rule) {
    return "successive values differ by at least " + rule.numbers()[0];
  }

  @Override
  boolean holds(Rule rule, int[] values) {
    return allPairs(values, 1, (a, b) -> Math.abs(a - b) >= rule.numbers()[0]);
  }

  @Override
  void compile(Rule rule, Compilation out) {
    int gap = rule.numbers()[0];
    out.steps(rule.cells(), (a, b) -> a + gap <= b || b + gap <= a);
  }
}

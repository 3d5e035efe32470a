package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;

/** Successive values differ by at least a gap: by default half the number of values, rounded up. */
public final class Whisper extends LocalRuleType {
  public Whisper() {
    super(
        "whisper",
        "whisper line",
        Signature.line(2).withNumber("a gap", 1),
        "successive values differ by at least #");
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid).byDefault((grid.valueCount() + 1) / 2);
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return allPairs(values, 1, (a, b) -> Math.abs(a - b) >= rule.numbers()[0]);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int gap = rule.numbers()[0];
    out.steps(rule.cells(), (a, b) -> a + gap <= b || b + gap <= a);
  }
}

package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Relation;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.stream.IntStream;

/** The line reads the same both ways. */
public final class Palindrome extends LocalRuleType {
  public Palindrome() {
    super("palindrome", "palindrome", Signature.line(2), "it reads the same both ways");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return IntStream.range(0, values.length)
        .allMatch(i -> values[i] == values[values.length - 1 - i]);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    Relation equal = out.relation((a, b) -> a == b);
    for (int i = 0; i < cells.length / 2; i++) {
      out.pair(cells[i], cells[cells.length - 1 - i], equal);
    }
  }
}

package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** No two values of the line are equal or consecutive. */
public final class Nabner extends LocalRuleType {
  public Nabner() {
    super(
        "nabner",
        "nabner line",
        Signature.line(2).withEachCellOnce(),
        "no two of its values are equal or consecutive");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return allPairs(Arrays.stream(values).sorted().toArray(), 1, (a, b) -> b > a + 1);
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return Math.min(rule.cells().length, rule.size() + 1);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = countedCells(rule);
    out.distinct(cells);
    out.pairs(cells, 1, out.values().count(), (a, b) -> Math.abs(a - b) > 1);
  }
}

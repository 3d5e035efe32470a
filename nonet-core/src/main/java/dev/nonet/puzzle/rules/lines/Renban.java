package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** The values are consecutive, in any order. */
public final class Renban extends LocalRuleType {
  public Renban() {
    super(
        "renban",
        "renban line",
        Signature.line(1).withEachCellOnce(),
        "its values are consecutive, in any order");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return allPairs(Arrays.stream(values).sorted().toArray(), 1, (a, b) -> b == a + 1);
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = countedCells(rule);
    int length = cells.length;
    long[] runs = new long[Math.max(0, out.values().count() - length + 1)];
    Arrays.setAll(runs, lowest -> (-1L >>> (Long.SIZE - length)) << lowest);
    out.distinct(cells);
    out.valueSets(cells, runs);
  }
}

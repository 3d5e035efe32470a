package dev.nonet.puzzle.rules.counting;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** The first cell is the number of different values in the others. */
public final class CountDistinct extends LocalRuleType {
  public CountDistinct() {
    super(
        "count-distinct",
        "count of different values",
        Signature.line(2),
        "its first value is the number of different values in its other cells");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return Arrays.stream(values).skip(1).distinct().count() == values[0];
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    out.line(
        Runs.join(Arrays.copyOfRange(cells, 1, cells.length), new int[] {cells[0]}),
        Automaton.ofSet(out.values(), cells.length, (set, count) -> Long.bitCount(set) == count));
  }
}

package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;

/** The second value says which of the remaining cells repeats the first. */
public final class ValueIndexer extends LocalRuleType {
  public ValueIndexer() {
    super(
        "value-indexer",
        "value indexer",
        Signature.line(3),
        "its second value counts the steps from there to a cell that repeats its first value");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    return values[1] >= 1 && values[1] + 1 < values.length && values[values[1] + 1] == values[0];
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    int last = cells.length - 1;
    // The first cell comes last. The state is the index, and then the complement of what it finds.
    out.line(
        Runs.join(Arrays.copyOfRange(cells, 1, cells.length), new int[] {cells[0]}),
        (state, position, value) -> {
          if (position == last) {
            return state == ~value ? 0 : Automaton.REJECT;
          }
          return position == 0 ? value : position == state ? ~value : state;
        });
  }
}

package dev.nonet.puzzle.rules.lines;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.stream.IntStream;

/** The line can be cut into runs with a given sum. A loop can be cut anywhere. */
public final class SumLine extends LocalRuleType {
  public SumLine() {
    super(
        "sum-line",
        "sum line",
        Signature.line(1).withNumber("a sum", 1),
        "it can be cut into runs that each sum to #");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int length = isLoop(rule) ? values.length - 1 : values.length;
    for (int start = 0; start < (isLoop(rule) ? length : 1); start++) {
      int run = 0;
      for (int i = 0; i < length; i++) {
        run += values[(start + i) % length];
        run = run == rule.numbers()[0] ? 0 : run;
      }
      if (run == 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    int total = rule.numbers()[0];
    int length = isLoop(rule) ? cells.length - 1 : cells.length;
    Automaton runs =
        (run, position, value) -> {
          long next = run + value == total ? 0 : run + value;
          return next > (position < length - 1 ? total : 0) ? Automaton.REJECT : next;
        };
    out.anyOf(
        IntStream.range(0, startCount(rule)).boxed().toList(),
        (start, option) ->
            option.line(
                IntStream.range(0, length).map(i -> cells[(start + i) % length]).toArray(), runs));
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    return startCount(rule);
  }

  /** Without zeros a run has no more cells than its sum, so one starts among the first so many. */
  private static int startCount(Rule rule) {
    int longestRun = rule.shape().lowestValue() == 0 ? Integer.MAX_VALUE : rule.numbers()[0];
    return isLoop(rule) ? Math.min(rule.cells().length - 1, longestRun) : 1;
  }

  private static boolean isLoop(Rule rule) {
    int[] cells = rule.cells();
    return cells.length > 2 && cells[0] == cells[cells.length - 1];
  }
}

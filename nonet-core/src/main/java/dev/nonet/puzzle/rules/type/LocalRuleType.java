package dev.nonet.puzzle.rules.type;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.PairPredicate;
import dev.nonet.puzzle.Rule;
import java.util.Arrays;

/** A type of rule that can be judged by the values in its own cells. */
public abstract class LocalRuleType extends RuleType {
  protected LocalRuleType(String id, String noun, Signature signature, String wording) {
    super(id, noun, signature, wording);
  }

  protected LocalRuleType(String id, String noun, Signature signature) {
    super(id, noun, signature);
  }

  @Override
  public int[] fault(Rule rule, RuleContext context, Grid grid) {
    return unless(values -> holds(rule, values), countedCells(rule), grid);
  }

  /** Returns whether the rule holds with these values in its cells, one group after another. */
  protected abstract boolean holds(Rule rule, int[] values);

  protected static int sum(int[] values, int from, int to) {
    return Arrays.stream(values, from, to).sum();
  }

  /** Returns whether every two values at most so many places apart pass, the earlier one first. */
  protected static boolean allPairs(int[] values, int reach, PairPredicate test) {
    for (int later = 1; later < values.length; later++) {
      for (int earlier = Math.max(0, later - reach); earlier < later; earlier++) {
        if (!test.allows(values[earlier], values[later])) {
          return false;
        }
      }
    }
    return true;
  }

  protected static boolean allDiffer(int[] values) {
    return allPairs(values, values.length, (a, b) -> a != b);
  }

  protected static long occurrences(int[] values, int counted) {
    return Arrays.stream(values).filter(value -> value == counted).count();
  }
}

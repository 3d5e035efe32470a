package dev.nonet.puzzle.rules.cages;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** A cage of different values, of which only the set matters and not the order. */
abstract class ValueSetRule extends LocalRuleType {
  /** If the cells can hold more sets than this, the good ones are not listed. */
  private static final int MAX_SETS = 50_000;

  ValueSetRule(String id, String noun, Signature signature, String wording) {
    super(id, noun, signature, wording);
  }

  /** Returns the test of a set of values, given as a mask. */
  abstract LongPredicate testOfSets(Rule rule, ConstraintBuilder out);

  @Override
  protected int constraintsPerCell(Rule rule) {
    return 1 + (int) Math.min(MAX_SETS, setCount(rule)) / Long.SIZE;
  }

  private static double setCount(Rule rule) {
    double count = 1;
    for (int taken = 0; taken < Math.min(rule.cells().length, rule.size() + 1); taken++) {
      count = count * (rule.size() - taken) / (taken + 1);
    }
    return count;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = rule.cells();
    LongPredicate test = testOfSets(rule, out);
    out.distinct(cells);
    if (setCount(rule) <= MAX_SETS) {
      out.valueSets(cells, sets(rule.size(), cells.length).filter(test).toArray());
    } else {
      out.line(
          cells,
          Automaton.ofSet(
              out.values(), cells.length, (set, last) -> test.test(set | out.values().mask(last))));
    }
  }

  /** Returns the masks that have so many of the lowest digits. */
  private static LongStream sets(int digitCount, int count) {
    if (count == 0) {
      return LongStream.of(0);
    }
    return LongStream.range(count - 1, digitCount)
        .flatMap(top -> sets((int) top, count - 1).map(set -> set | (1L << top)));
  }
}

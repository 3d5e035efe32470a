package dev.nonet.puzzle.rules.cages;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.Signature;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongPredicate;

/** Different values, no choice of which has a given sum. */
public final class RellikCage extends ValueSetRule {
  public RellikCage() {
    super(
        "rellik",
        "Rellik cage",
        Signature.CAGE.withEachCellOnce().withNumber("a sum", 1),
        "its values differ, and no selection of them sums to #");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    Set<Integer> sums = new HashSet<>(Set.of(0));
    for (int i = 0; i < values.length && i < rule.size(); i++) {
      int value = values[i];
      sums.addAll(sums.stream().map(sum -> sum + value).toList());
    }
    return allDiffer(values) && !sums.contains(rule.numbers()[0]);
  }

  @Override
  LongPredicate testOfSets(Rule rule, ConstraintBuilder out) {
    int total = rule.numbers()[0];
    ValueRange range = out.values();
    return set -> {
      // Bit s says that some choice sums to s.
      BigInteger sums = BigInteger.ONE;
      for (long rest = set; rest != 0; rest &= rest - 1) {
        sums = sums.or(sums.shiftLeft(range.firstValue(rest)));
      }
      return !sums.testBit(total);
    };
  }
}

package dev.nonet.puzzle.rules.cages;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/**
 * Different values, half of them odd and half of them low. A middle value is neither low nor high.
 */
public final class EqualityCage extends ValueSetRule {
  public EqualityCage() {
    super(
        "equality",
        "equality cage",
        Signature.CAGE.withEachCellOnce(),
        "its values differ, half are odd and half even, and half are low and half high");
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    ValueRange range = ValueRange.of(rule.shape());
    double middle = (range.lowest() + range.highest()) / 2.0;
    Stream<IntPredicate> halves =
        Stream.of(value -> value % 2 == 1, value -> value < middle, value -> value > middle);
    return allDiffer(values)
        && halves.allMatch(half -> 2 * Arrays.stream(values).filter(half).count() == values.length);
  }

  @Override
  LongPredicate testOfSets(Rule rule, ConstraintBuilder out) {
    ValueRange range = out.values();
    long odd = out.mask(value -> value % 2 == 1);
    long low = out.mask(value -> range.digit(value) < range.count() / 2);
    long high = out.mask(value -> range.digit(value) >= (range.count() + 1) / 2);
    int length = rule.cells().length;
    return set ->
        2 * Long.bitCount(set & odd) == length
            && 2 * Long.bitCount(set & low) == length
            && 2 * Long.bitCount(set & high) == length;
  }
}

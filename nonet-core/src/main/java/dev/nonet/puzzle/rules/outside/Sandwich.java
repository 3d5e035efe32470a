package dev.nonet.puzzle.rules.outside;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.Dimensions;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.stream.IntStream;

/** The values between the lowest and the highest of a row or column have a sum. */
public final class Sandwich extends OutsideClue {
  private static final long BEFORE = 0;
  private static final long AFTER = -1;
  private static final long OPENED_BY_LOWEST = 1L << 16;
  private static final long OPENED_BY_HIGHEST = 1L << 17;

  public Sandwich() {
    super("sandwich", "sandwich clue");
  }

  @Override
  public Signature signature(Dimensions grid) {
    return super.signature(grid)
        .needing(grid.values().count() > 1, "a grid with at least two values");
  }

  @Override
  protected String wording(Rule rule) {
    ValueRange range = Dimensions.of(rule).values();
    return "the values between " + range.lowest() + " and " + range.highest() + " sum to #";
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    ValueRange range = Dimensions.of(rule).values();
    int[] crusts =
        IntStream.range(0, values.length)
            .filter(i -> values[i] == range.lowest() || values[i] == range.highest())
            .toArray();
    return crusts.length == 2 && sum(values, crusts[0] + 1, crusts[1]) == rule.numbers()[0];
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    ValueRange range = out.values();
    int last = rule.cells().length - 1;
    int total = rule.numbers()[0];
    out.line(
        rule.cells(),
        (state, position, value) -> {
          long next = step(state, value, range, total);
          return position < last || next == AFTER ? next : Automaton.REJECT;
        });
  }

  private static long step(long state, int value, ValueRange range, int total) {
    if (value != range.lowest() && value != range.highest()) {
      return state == BEFORE || state == AFTER ? state : add(state, value, total, range);
    }
    long crust = value == range.lowest() ? OPENED_BY_LOWEST : OPENED_BY_HIGHEST;
    if (state == BEFORE) {
      return crust;
    }
    return state != AFTER && (state & crust) == 0 && sumOf(state) == total
        ? AFTER
        : Automaton.REJECT;
  }
}

package dev.nonet.puzzle.rules.outside;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The values that stand between the lowest and the highest of a row or column have a sum. A
 * lunchbox is the same along any cells.
 */
public final class Sandwich extends LocalRuleType {
  public static final Sandwich CLUE = new Sandwich("sandwich", "sandwich clue", Signature.OUTSIDE);
  public static final Sandwich LUNCHBOX =
      new Sandwich(
          "lunchbox", "lunchbox", Signature.line(1).withEachCellOnce().withNumber("a sum", 0));

  private static final long BEFORE = 0;
  private static final long AFTER = -1;
  private static final long OPENED_BY_LOWEST = 1L << 16;
  private static final long OPENED_BY_HIGHEST = 1L << 17;

  private Sandwich(String id, String noun, Signature signature) {
    super(id, noun, signature);
  }

  @Override
  public Signature signature(Shape grid) {
    return super.signature(grid)
        .needing(this == LUNCHBOX || grid.valueCount() > 1, "a grid with at least two values");
  }

  @Override
  protected String wording(Rule rule) {
    ValueRange range = ValueRange.of(rule.shape());
    if (this == LUNCHBOX) {
      return "its values differ, and those that stand between the lowest and the highest sum to #";
    }
    return rule.cells().length < range.count()
        ? "the values that stand between its lowest and its highest sum to #"
        : "the values that stand between "
            + range.lowest()
            + " and "
            + range.highest()
            + " sum to #";
  }

  @Override
  protected boolean holds(Rule rule, int[] values) {
    int lowest = Arrays.stream(values).min().orElseThrow();
    int highest = Arrays.stream(values).max().orElseThrow();
    int[] crusts =
        IntStream.range(0, values.length)
            .filter(i -> values[i] == lowest || values[i] == highest)
            .toArray();
    return allDiffer(values)
        && (values.length == 1 ? 0 : sum(values, crusts[0] + 1, crusts[1])) == rule.numbers()[0];
  }

  @Override
  protected int constraintsPerCell(Rule rule) {
    int spare = Math.max(0, rule.size() - rule.cells().length);
    return (spare + 1) * (spare + 2) / 2;
  }

  /** There is an option for each lowest and highest value: just one, if the cells hold all. */
  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    int[] cells = countedCells(rule);
    int total = rule.numbers()[0];
    if (this == LUNCHBOX) {
      out.distinct(cells);
    }
    if (cells.length == 1) {
      out.allow(cells[0], value -> total == 0);
      return;
    }
    List<ValueRange> ranges = new ArrayList<>();
    for (int count = cells.length; count <= out.values().count(); count++) {
      for (int digit = 0; digit + count <= out.values().count(); digit++) {
        ranges.add(new ValueRange(out.values().value(digit), count));
      }
    }
    out.anyOf(
        ranges, (range, option) -> option.line(cells, automaton(range, total, cells.length - 1)));
  }

  private static Automaton automaton(ValueRange range, int total, int last) {
    return (state, position, value) -> {
      if (value < range.lowest() || value > range.highest()) {
        return Automaton.REJECT;
      }
      long next = step(state, value, range, total);
      return position < last || next == AFTER ? next : Automaton.REJECT;
    };
  }

  private static long step(long state, int value, ValueRange range, int total) {
    if (value != range.lowest() && value != range.highest()) {
      return state == BEFORE || state == AFTER ? state : RunningSum.add(state, value, total, range);
    }
    long crust = value == range.lowest() ? OPENED_BY_LOWEST : OPENED_BY_HIGHEST;
    if (state == BEFORE) {
      return crust;
    }
    return state != AFTER && (state & crust) == 0 && RunningSum.total(state) == total
        ? AFTER
        : Automaton.REJECT;
  }
}

package dev.nonet.logic.demand;

import dev.nonet.model.Bits;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Model;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Relation;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint on two cells, seen from one of them: a dot, an X, or one step along a line.
 *
 * @param table by a digit of the cell, the digits of the other that the constraint allows with it
 * @param differ whether the two cells see each other
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
public record Partners(Constraint constraint, int cell, int other, long[] table, boolean differ) {

  /** Returns the partners of each cell. */
  static List<List<Partners>> byCell(Model model, Checkpoint checkpoint) {
    List<List<Partners>> all = new ArrayList<>();
    for (int cell = 0; cell < model.cellCount(); cell++) {
      all.add(new ArrayList<>());
    }
    for (Constraint constraint : model.constraints()) {
      checkpoint.pass(model.values().count());
      Relation relation = relationOf(constraint, model.values());
      if (relation != null) {
        int first = constraint.cells()[0];
        int second = constraint.cells()[1];
        boolean differ = model.peers().sees(first, second);
        all.get(first).add(new Partners(constraint, first, second, relation.seconds(), differ));
        all.get(second).add(new Partners(constraint, second, first, relation.firsts(), differ));
      }
    }
    return all;
  }

  private static @Nullable Relation relationOf(Constraint constraint, ValueRange values) {
    if (constraint instanceof Sum sum && sum.cells().length == 2) {
      return Relation.of(
          values, (a, b) -> sum.weights()[0] * a + sum.weights()[1] * b == sum.total());
    }
    if (constraint instanceof ValueSets sets && sets.cells().length == 2) {
      return Relation.of(
          values,
          (a, b) ->
              Arrays.stream(sets.masks()).anyMatch(it -> it == values.mask(new int[] {a, b})));
    }
    return constraint instanceof Pair pair ? pair.relation() : null;
  }

  /** Returns the digits of the other cell that go with a digit of this one. */
  public long of(int digit) {
    return differ ? table[digit] & ~Bits.of(digit) : table[digit];
  }

  /** Returns the digits of the other cell that go with any of these. */
  public long ofAny(long digits) {
    long partners = 0;
    for (long rest = digits; rest != 0; rest &= rest - 1) {
      partners |= of(Bits.first(rest));
    }
    return partners;
  }

  /** Returns the digits of this cell that go with any of these in the other. */
  public long goingWith(long others) {
    long digits = 0;
    for (int digit = 0; digit < table.length; digit++) {
      digits |= (of(digit) & others) != 0 ? Bits.of(digit) : 0;
    }
    return digits;
  }

  /** Returns whether the constraint says that the other cell is larger, or no smaller. */
  public boolean rises() {
    long all = Bits.below(table.length);
    int rise = Bits.first(table[0]);
    for (int digit = 0; digit < table.length; digit++) {
      if (table[digit] != (all & ~Bits.below(digit + rise))) {
        return false;
      }
    }
    return rise <= 1;
  }
}

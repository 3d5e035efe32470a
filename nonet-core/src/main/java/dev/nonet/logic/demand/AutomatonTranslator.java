package dev.nonet.logic.demand;

import dev.nonet.model.Bits;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.List;

/**
 * Gives the automaton for a constraint whose cells can hold these digits. That cells differ is left
 * to the {@link SupportSearch}, which knows their peers. An area and a choice have no automaton.
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
record AutomatonTranslator(ValueRange values, long[] digits)
    implements Constraint.Visitor<Automaton> {
  /** The ways to meet quotas multiply with each cell, and beyond a 2x2 a person only counts. */
  private static final int MAX_CELLS_COUNTED = 4;

  private static final int BITS_PER_QUOTA = 3;

  @Override
  public Automaton visitLine(Line line) {
    return line.automaton();
  }

  @Override
  public Automaton visitDistinct(Distinct distinct) {
    return (state, position, value) -> 0;
  }

  @Override
  public Automaton visitAllowed(Allowed allowed) {
    return (state, position, value) ->
        Bits.has(allowed.mask(), values.digit(value)) ? 0 : Automaton.REJECT;
  }

  @Override
  public Automaton visitPair(Pair pair) {
    return (first, position, value) ->
        position == 0 || pair.relation().allows((int) first, value) ? value : Automaton.REJECT;
  }

  /** The state is the set of digits so far. Bit 63 is dropped, as alone it would equal REJECT. */
  @Override
  public Automaton visitValueSets(ValueSets sets) {
    return (state, position, value) -> {
      long held = state | values.mask(value);
      for (long mask : sets.masks()) {
        if ((held & ~mask) == 0) {
          return held & Long.MAX_VALUE;
        }
      }
      return Automaton.REJECT;
    };
  }

  /** The state is the sum so far. It is rejected as soon as the total is out of reach. */
  @Override
  public Automaton visitSum(Sum sum) {
    long[] least = new long[digits.length + 1];
    long[] most = new long[digits.length + 1];
    for (int i = digits.length - 1; i >= 0; i--) {
      long low = (long) values.firstValue(digits[i]) * sum.weights()[i];
      long high = (long) values.value(Bits.last(digits[i])) * sum.weights()[i];
      least[i] = least[i + 1] + Math.min(low, high);
      most[i] = most[i + 1] + Math.max(low, high);
    }
    return (state, position, value) -> {
      long next = state + (long) value * sum.weights()[position];
      long missing = sum.total() - next;
      return missing >= least[position + 1] && missing <= most[position + 1]
          ? next
          : Automaton.REJECT;
    };
  }

  /** Returns whether a constraint is small enough to have an automaton. Others are only counted. */
  static boolean canRead(Counts counts) {
    return counts.cells().length <= MAX_CELLS_COUNTED
        && counts.quotas().size() * BITS_PER_QUOTA < Long.SIZE;
  }

  /** The state has a few bits for each quota: how many cells have met it so far. */
  @Override
  public Automaton visitCounts(Counts counts) {
    List<Counts.Quota> quotas = counts.quotas();
    return (state, position, value) -> {
      long next = state;
      long missing = 0;
      for (int i = 0; i < quotas.size(); i++) {
        next +=
            Bits.has(quotas.get(i).mask(), values.digit(value)) ? Bits.of(i * BITS_PER_QUOTA) : 0;
        long met = (next >>> (i * BITS_PER_QUOTA)) & Bits.below(BITS_PER_QUOTA);
        if (met > quotas.get(i).most()) {
          return Automaton.REJECT;
        }
        missing += Math.max(0, quotas.get(i).least() - met);
      }
      return missing < digits.length - position ? next : Automaton.REJECT;
    };
  }

  @Override
  public Automaton visitConnected(Connected connected) {
    throw new IllegalStateException("this constraint is no automaton");
  }

  @Override
  public Automaton visitAnyOf(AnyOf anyOf) {
    throw new IllegalStateException("this constraint is no automaton");
  }
}

package dev.nonet.logic.board;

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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives the automaton for a constraint whose cells can hold these digits. That cells differ is left
 * to the {@link SupportSearch}, which knows their peers. An area and a choice have no automaton.
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
record AutomatonTranslator(ValueRange values, long[] digits)
    implements Constraint.Visitor<Automaton> {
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

  /**
   * The state is the set of digits so far. The 64th alone would look like REJECT, so it is
   * forgotten.
   */
  @Override
  public Automaton visitValueSets(ValueSets sets) {
    return (state, position, value) -> {
      long held = state | values.mask(value);
      return Arrays.stream(sets.masks()).anyMatch(mask -> (held & ~mask) == 0)
          ? held & Long.MAX_VALUE
          : Automaton.REJECT;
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

  /** The state stands for how many cells have met each quota so far. */
  @Override
  public Automaton visitCounts(Counts counts) {
    List<Counts.Quota> quotas = counts.quotas();
    List<List<Integer>> tallies = new ArrayList<>(List.of(Collections.nCopies(quotas.size(), 0)));
    Map<List<Integer>, Integer> states = new HashMap<>(Map.of(tallies.get(0), 0));
    return (state, position, value) -> {
      List<Integer> tally = new ArrayList<>(tallies.get((int) state));
      int missing = 0;
      for (int i = 0; i < quotas.size(); i++) {
        tally.set(i, tally.get(i) + Bits.count(quotas.get(i).mask() & values.mask(value)));
        if (tally.get(i) > quotas.get(i).most()) {
          return Automaton.REJECT;
        }
        missing += Math.max(0, quotas.get(i).least() - tally.get(i));
      }
      if (states.putIfAbsent(tally, tallies.size()) == null) {
        tallies.add(tally);
      }
      return missing < digits.length - position ? states.getOrDefault(tally, 0) : Automaton.REJECT;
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

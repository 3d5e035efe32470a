package dev.nonet.logic.board;

import dev.nonet.model.Bits;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;

/**
 * Gives the automaton for a constraint whose cells can hold these digits. That cells differ is left
 * to the {@link SupportSearch}, which knows their peers.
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
}

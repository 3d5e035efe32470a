package dev.nonet.puzzle.rules.outside;

import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.ValueRange;

/**
 * A sum of different values so far, as the state of an automaton.
 *
 * <pre>
 * bits  63 .. 32                     31 .. 16              15 .. 0
 *       the values, in small grids   free for the caller   the sum
 * </pre>
 */
final class RunningSum {
  /** With values up to this, an automaton can afford to remember which values it has added up. */
  private static final int MAX_VALUE_IN_SETS = 9;

  private static final int SET_AT = 32;

  private RunningSum() {}

  /** Adds a value, or rejects it if it is there already or passes the limit. */
  static long add(long state, int value, int limit, ValueRange range) {
    long bit = range.highest() <= MAX_VALUE_IN_SETS ? 1L << (SET_AT + value) : 0;
    return (state & bit) != 0 || total(state) + value > limit
        ? Automaton.REJECT
        : (state | bit) + value;
  }

  static int total(long state) {
    return (char) state;
  }
}

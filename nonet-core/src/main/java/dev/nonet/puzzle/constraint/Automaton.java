package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.dimensions.ValueRange;

/**
 * Reads the values along a line. It starts in state 0, and accepts unless a step rejects, so the
 * step at the last position has the final say.
 */
@FunctionalInterface
public interface Automaton {
  /** What a step returns if the values so far cannot go on, or end, with this one. */
  long REJECT = Long.MIN_VALUE;

  /** Returns the state after reading a value at a position, which counts from 0. */
  long next(long state, int position, int value);

  /** Judges a line by the set of its values before the last, as a mask, and by the last. */
  @FunctionalInterface
  interface SetTest {
    /** Returns whether the line is accepted. */
    boolean accepts(long earlier, int last);
  }

  /** Returns the automaton that gathers the values of a line of this length for a test. */
  static Automaton ofSet(ValueRange values, int length, SetTest test) {
    // The set of only the 64th digit has the bits of REJECT, so it is stored as 0. That is
    // unambiguous, because after the first position no set is empty.
    return (state, position, value) -> {
      long set = state == 0 && position > 0 ? REJECT : state;
      if (position == length - 1) {
        return test.accepts(set, value) ? 0 : REJECT;
      }
      long more = set | values.mask(value);
      return more == REJECT ? 0 : more;
    };
  }
}

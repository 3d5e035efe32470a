package dev.nonet.puzzle.constraint;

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
}

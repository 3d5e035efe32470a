package dev.nonet.puzzle;

import java.util.Optional;

/**
 * Defines a {@linkplain Rule#automaton rule of one's own} that reads the true values along a line.
 *
 * @param <S> what it remembers: an immutable value, such as an integer or a record
 */
public interface StateMachine<S> {
  /** Returns the state before the first cell. */
  S start();

  /** Returns the state after one more value, or nothing if the line cannot go on with it. */
  Optional<S> next(S state, int value);

  /** Returns whether the line may end in this state. */
  boolean accepts(S state);
}

package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.DemandState;
import org.jspecify.annotations.Nullable;

/** Looks for one form of argument in a demand. */
@FunctionalInterface
public interface Arguer {
  /** Returns what the argument rules out, if anything. */
  @Nullable Restriction argue(Board board, DemandState state);

  /** Returns the arguer that tries another where this one finds nothing. */
  default Arguer or(Arguer other) {
    return (board, state) -> {
      Restriction found = argue(board, state);
      return found != null ? found : other.argue(board, state);
    };
  }
}

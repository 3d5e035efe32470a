package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Board;

/** The search for one technique, or for a few that share a shape. It keeps no state. */
@FunctionalInterface
public interface Finder {
  /** Adds what it finds on the board, which it does not change. */
  void find(Board board, DeductionCollector collector);

  /** Returns the finder that runs this one and then another. */
  default Finder and(Finder other) {
    return (board, collector) -> {
      find(board, collector);
      other.find(board, collector);
    };
  }
}

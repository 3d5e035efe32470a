package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Board;

/** The search for one technique, or for a few that share a shape. It keeps no state. */
@FunctionalInterface
public interface Finder {
  /** Adds what it finds on the board, which it does not change. */
  void find(Board board, DeductionCollector collector);

  /** Returns a finder that runs all of these, so that the easiest deduction of any is kept. */
  static Finder allOf(Finder... finders) {
    return (board, collector) -> {
      for (Finder finder : finders) {
        finder.find(board, collector);
      }
    };
  }
}

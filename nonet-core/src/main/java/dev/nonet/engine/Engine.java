package dev.nonet.engine;

import dev.nonet.puzzle.Puzzle;

/** A way to find solutions. An engine keeps no state between puzzles, so threads can share it. */
public interface Engine {
  /**
   * Reports each solution once, in an order that depends on the puzzle alone, until the run says
   * stop. Returning while the run has not stopped claims that there are no more. The puzzle's
   * givens may clash.
   */
  void search(Puzzle puzzle, SearchRun run);
}

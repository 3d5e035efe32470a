package dev.nonet.solve;

import dev.nonet.puzzle.Stop;

/** How many solutions to look for, and how many of them to keep. */
record Goal(long wanted, int kept) {
  static final Goal FIRST = new Goal(1, 1);
  static final Goal PROOF = new Goal(2, 2);

  Goal {
    if (wanted < 1) {
      throw new IllegalArgumentException("the limit on solutions is at least 1, not " + wanted);
    }
  }

  static Goal counting(long limit) {
    return new Goal(limit, 0);
  }

  /** Returns why a search that no limit cut short has stopped at this count. */
  Stop stopAt(long count) {
    return count >= wanted ? Stop.ENOUGH : Stop.FINISHED;
  }
}

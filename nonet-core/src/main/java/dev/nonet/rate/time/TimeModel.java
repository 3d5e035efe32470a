package dev.nonet.rate.time;

import dev.nonet.puzzle.Puzzle;

/** Turns a workload into time. {@code MinutesFit} in {@code nonet-bench} prints these weights. */
public final class TimeModel {
  private static final double SECONDS_FOR_A_CELL = 2.84;
  private static final double SECONDS_FOR_CARE = 0.52;
  private static final double SECONDS_FOR_SEARCH = 1.015;
  private static final double SECONDS_FOR_STEPS = 5.75;

  private static final int FEWEST_CLUES_TIMED = 23;
  private static final int MOST_CLUES_TIMED = 33;
  private static final int HIGHEST_ER_TIMED = 72;

  private TimeModel() {}

  /** Returns a typical player's time. */
  public static double minutes(Workload workload) {
    double seconds =
        SECONDS_FOR_A_CELL * workload.cells()
            + SECONDS_FOR_CARE * workload.care()
            + SECONDS_FOR_SEARCH * workload.search()
            + SECONDS_FOR_STEPS * workload.steps();
    return seconds / 60;
  }

  /** Returns whether a puzzle with this ER is like those to whose times the weights are fitted. */
  public static boolean covers(Puzzle puzzle, int er) {
    int clues = puzzle.givens().filledCount();
    return puzzle.isClassic()
        && clues >= FEWEST_CLUES_TIMED
        && clues <= MOST_CLUES_TIMED
        && er <= HIGHEST_ER_TIMED;
  }
}

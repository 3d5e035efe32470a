package dev.nonet.format.cells;

import dev.nonet.format.PuzzleFormatException;

/** How a reader refuses its input. */
public final class Refusals {
  private Refusals() {}

  /** Throws a cause unless a condition holds. */
  public static void require(boolean condition, String cause) {
    if (!condition) {
      throw new PuzzleFormatException(cause);
    }
  }

  /** Runs a step of the reading, and names its place in any refusal. */
  public static void within(String place, Runnable step) {
    try {
      step.run();
    } catch (IllegalArgumentException malformed) {
      throw new PuzzleFormatException("in " + place + ": " + malformed.getMessage());
    }
  }
}

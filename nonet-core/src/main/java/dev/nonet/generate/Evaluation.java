package dev.nonet.generate;

import org.jspecify.annotations.Nullable;

/**
 * How far a choice of clues is from what is wanted.
 *
 * @param distance 0 if it will do
 * @param isTooHard whether another clue might mend it
 * @param made the finished puzzle, if it will do
 */
record Evaluation(int distance, boolean isTooHard, @Nullable Generated made) {
  static final Evaluation TOO_HARD = new Evaluation(1, true, null);

  static Evaluation accepted(Generated made) {
    return new Evaluation(0, false, made);
  }

  static Evaluation offBy(int distance) {
    return new Evaluation(distance, false, null);
  }
}

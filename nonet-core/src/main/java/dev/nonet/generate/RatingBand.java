package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.rate.Level;
import java.util.List;

/** Ratings from one to another inclusive, in tenths. */
record RatingBand(int lowest, int highest) {
  static final RatingBand ANY = new RatingBand(0, GeneratorSettings.NO_BOUND);

  /** Up to here are the steps of a newspaper's killer, which are also quick to search for. */
  static final int USUAL_RULE_STEPS = 32;

  /** Half of the puzzles must need more than the hidden singles in lines. */
  private static final List<RatingBand> PARTS_OF_MEDIUM =
      List.of(new RatingBand(15, 24), new RatingBand(16, 24));

  /** Most keep to the 4.0 of newspapers, and some of those must need more than pointing. */
  private static final List<RatingBand> PARTS_OF_HARD =
      List.of(
          new RatingBand(25, 40),
          new RatingBand(25, 40),
          new RatingBand(27, 40),
          new RatingBand(25, 49),
          new RatingBand(25, 49));

  /**
   * Returns the ratings at which the first attempts at a puzzle aim. Left to chance, most puzzles
   * of a level would have one of its few common ratings.
   */
  static RatingBand preferred(GeneratorSettings settings, SeededRandom random) {
    RatingBand asked = settings.ratings;
    if (!settings.techniques.isEmpty() || settings.pattern != null || settings.draft != null) {
      return asked;
    }
    if (asked.equals(ANY)) {
      // Dug as far as they go, these would need trials, and take long to rate.
      boolean isForPeople = settings.boundsMinutes() || settings.drawsRules();
      return isForPeople && !settings.minimal ? new RatingBand(0, Level.HARD.highest()) : asked;
    }
    boolean isMedium = settings.level == Level.MEDIUM;
    if (settings.boundsMinutes() || !(isMedium || settings.level == Level.HARD)) {
      return asked;
    }
    List<RatingBand> parts = isMedium ? PARTS_OF_MEDIUM : PARTS_OF_HARD;
    return parts.get(random.below(parts.size()));
  }

  boolean contains(int tenths) {
    return tenths >= lowest && tenths <= highest;
  }

  boolean hasCeiling() {
    return highest != GeneratorSettings.NO_BOUND;
  }
}

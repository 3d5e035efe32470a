package dev.nonet.rate.scale;

import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.TechniqueId;

/**
 * A step of the rater's path, without its evidence.
 *
 * @param rating in tenths
 * @param literals one placement or some eliminations, as {@link Literal}s
 */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record PathStep(TechniqueId technique, int rating, int[] literals) {
  /** Returns whether it places a digit. */
  public boolean isPlacement() {
    return Literal.isOn(literals[0]);
  }
}

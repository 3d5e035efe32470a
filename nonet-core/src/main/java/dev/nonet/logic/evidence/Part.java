package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.CellSet;

/** Some digits in some cells, and what they do in a pattern. */
public record Part(Role role, CellSet cells, long digits) {
  /** What a part does. A constant's name gives its public id. */
  public enum Role {
    /** The body of the pattern. */
    PATTERN,
    /** Candidates that keep a fish from being a plain one. */
    FIN,
    /** The cell or link on whose value the argument splits. */
    PIVOT,
    /** An end of the pattern; one of the ends is true. */
    PINCER,
    /** Candidates of which one must be true, lest the puzzle have two solutions. */
    GUARDIAN,
    /** A locked or almost locked set. */
    SET,
    /** Candidates that are all true or all false. */
    COLOR,
    /** Candidates that are true exactly when those of the color before them are false. */
    OPPOSITE_COLOR
  }

  /** Returns the first, often the only, digit. */
  public int digit() {
    return Bits.first(digits);
  }
}

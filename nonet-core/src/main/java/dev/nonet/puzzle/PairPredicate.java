package dev.nonet.puzzle;

/** Defines a {@linkplain Rule#pair rule of one's own} between two cells. */
@FunctionalInterface
public interface PairPredicate {
  /** Returns whether the true values of a cell and of the next go together. */
  boolean allows(int first, int second);
}

package dev.nonet.engine.search;

import dev.nonet.model.Geometry;

/**
 * What a {@link DepthFirstSearch} explores: a grid that draws consequences and can take them back.
 */
public interface SearchSpace {
  /** Removes all candidates of an open cell but these. Call {@link #propagate} next. */
  void restrict(int cell, long allowed);

  /** Draws the consequences of all changes, and returns false on a contradiction. */
  boolean propagate();

  /** Returns the open cell in which a guess promises most, or {@link Geometry#NO_CELL}. */
  int cellToGuess();

  /** Returns, as a mask, the digit to try first in the cell that was last proposed. */
  default long digitToGuess(int cell) {
    return Long.lowestOneBit(candidates(cell));
  }

  /** Returns the candidates of an open cell. */
  long candidates(int cell);

  /** Returns the values of a full grid. The array may be the space's own. */
  int[] values();

  /** Returns a mark for the present state, which must be propagated and free of contradiction. */
  int mark();

  /** Goes back to a marked state. */
  void undo(int mark);

  /** Returns what each cell could hold in a marked state, which for a filled cell is its value. */
  long[] snapshot(int mark);
}

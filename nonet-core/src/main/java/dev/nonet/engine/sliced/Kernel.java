package dev.nonet.engine.sliced;

import dev.nonet.puzzle.packed.PackedGrids;

/**
 * Does the same thing in every lane, without a branch. Each method works on the planes that start
 * at {@code origin} in {@code memory}. Lanes never affect each other, so all kernels give a puzzle
 * the same answer in the same number of rounds.
 */
interface Kernel {
  /** Returns the number of longs in a plane. Each holds 64 lanes. */
  int width();

  /** Copies, for each of a set of lanes, the grid with that lane's number to or from the PORT. */
  void moveGrids(
      boolean toPort, PlaneMemory memory, long[] lanes, int[] gridOfLane, PackedGrids grids);

  /** Gives the FRESH lanes the puzzles that wait in the PORT. */
  void admit(long[] memory, int origin);

  /** Applies singles and locked candidates a few times, and sets ALIVE, UNSOLVED and AT_REST. */
  void deduce(long[] memory, int origin);

  /** Keeps the grids of the RECORD lanes, in place of those that they kept before. */
  void record(long[] memory, int origin);

  /** Puts the recorded grids in the PORT. */
  void export(long[] memory, int origin);

  /** Picks a cell to guess in. */
  void choose(long[] memory, int origin);

  /** Opens a choice in the GUESS lanes, returns to one in the BACK lanes, and tries a digit. */
  void branch(long[] memory, int origin);
}

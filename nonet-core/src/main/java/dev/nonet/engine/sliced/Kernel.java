package dev.nonet.engine.sliced;

/**
 * Does the same thing in every lane, without a branch. A kernel has no state: each method works on
 * the planes that start at {@code origin} in {@code memory}. Lanes never affect each other, so all
 * kernels give a puzzle the same answer in the same number of rounds.
 */
interface Kernel {
  /** Returns the number of longs in a plane. Each holds 64 lanes. */
  int width();

  /** Gives the FRESH lanes the puzzles that wait in the PORT. */
  void admit(long[] memory, int origin);

  /** Picks a cell to guess in. */
  void choose(long[] memory, int origin);

  /** Opens a choice in the GUESS lanes, returns to one in the BACK lanes, and tries a digit. */
  void branch(long[] memory, int origin);

  /** Works out the candidates after {@link #admit} and {@link #branch}. */
  void rebuild(long[] memory, int origin);

  /** Applies singles and locked candidates once to each box. */
  void propagate(long[] memory, int origin);

  /** Does the same, and then takes lanes from ALIVE and AT_REST and adds some to UNSOLVED. */
  void conclude(long[] memory, int origin);

  /** Keeps the grids of the RECORD lanes, in place of those that they kept before. */
  void record(long[] memory, int origin);

  /** Puts the recorded grids in the PORT. */
  void export(long[] memory, int origin);

  /** Returns the number of small methods of which the others are made. */
  int stepCount();

  /** Runs one of the small methods, only so that the JIT compiler notices it. */
  void exercise(int step, long[] memory, int origin);
}

package dev.nonet.engine.bands;

import java.util.Arrays;

/**
 * A transposition table for counting: how many solutions the open cells of recent states had. Where
 * solutions are many, different ways to fill one part of the grid keep leaving the same candidates
 * in the rest.
 *
 * <p>The table is direct-mapped. It stores whole states, so a hash collision cannot give a wrong
 * count.
 */
final class CountCache {
  static final long UNKNOWN = -1;

  private static final int SLOT_BITS = 10;
  private static final int MOST_TASKS = 81 * 9;
  private static final int STATE = StateStack.SETS;

  private final int[] states = new int[STATE << SLOT_BITS];
  private final long[] counts = new long[1 << SLOT_BITS];

  /** For each slot, the latest task to have used it. */
  private final int[] lastTask = new int[1 << SLOT_BITS];

  private final int[] state = new int[STATE];

  // The tasks: states whose solutions are being counted. Each has fewer candidates than the last.
  private final int[] taskSlot = new int[MOST_TASKS];
  private final int[] taskDepth = new int[MOST_TASKS];
  private final long[] taskStart = new long[MOST_TASKS];
  private int tasks;

  /** Forgets the tasks of the last search. The counts hold for any puzzle. */
  void restart() {
    tasks = 0;
  }

  /**
   * Returns the number of solutions of the top frame. If that is UNKNOWN, it will be learnt from
   * how far the search's count rises before the frame is dropped.
   */
  long recall(StateStack stack, long count) {
    int slot = stack.copyOpenPlaces(state) >>> (Integer.SIZE - SLOT_BITS);
    int first = slot * STATE;
    if (counts[slot] != UNKNOWN && Arrays.equals(states, first, first + STATE, state, 0, STATE)) {
      return counts[slot];
    }
    System.arraycopy(state, 0, states, first, STATE);
    counts[slot] = UNKNOWN;
    lastTask[slot] = tasks;
    taskSlot[tasks] = slot;
    taskDepth[tasks] = stack.depth();
    taskStart[tasks++] = count;
    return UNKNOWN;
  }

  /** Learns the counts of the states whose frames have been dropped. */
  void learn(StateStack stack, long count) {
    while (tasks > 0 && taskDepth[tasks - 1] > stack.depth()) {
      int slot = taskSlot[--tasks];
      if (lastTask[slot] == tasks) {
        counts[slot] = count - taskStart[tasks];
      }
    }
  }
}

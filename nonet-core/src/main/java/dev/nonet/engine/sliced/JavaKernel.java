package dev.nonet.engine.sliced;

import dev.nonet.puzzle.packed.PackedGrids;

/** A kernel that the JIT compiler has to optimise. It has no state, so threads may share it. */
interface JavaKernel extends Kernel {
  /** Returns the number of small methods of which the others are made. */
  int stepCount();

  /** Runs one of the small methods, only so that the JIT compiler notices it. */
  void exercise(int step, long[] memory, int origin);

  @Override
  default void moveGrids(
      boolean toPort, PlaneMemory memory, long[] lanes, int[] gridOfLane, PackedGrids grids) {
    int stride = Long.SIZE * width();
    for (int group = 0; group < lanes.length; group++) {
      for (long rest = lanes[group]; rest != 0; rest &= rest - 1) {
        int grid = gridOfLane[Lanes.lowest(group, rest)];
        if (toPort) {
          grids.scatter(grid, memory.longs, memory.port(group, rest), stride);
        } else {
          grids.gather(grid, memory.longs, memory.port(group, rest), stride);
        }
      }
    }
  }
}

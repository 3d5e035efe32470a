package dev.nonet.engine.sliced;

import dev.nonet.puzzle.packed.PackedGrids;

/** A kernel that the JIT compiler has to optimise. It has no state, so threads may share it. */
interface JavaKernel extends Kernel {
  /** Returns the number of small methods of which the others are made. */
  int stepCount();

  /** Runs one of the small methods, only so that the JIT compiler notices it. */
  void exercise(int step, long[] memory, int origin);

  @Override
  default void putGrids(PlaneMemory memory, long[] lanes, int[] gridOfLane, PackedGrids grids) {
    for (int group = 0; group < lanes.length; group++) {
      for (long rest = lanes[group]; rest != 0; rest &= rest - 1) {
        int grid = gridOfLane[Lanes.lowest(group, rest)];
        grids.scatter(grid, memory.longs, memory.port(group, rest), Long.SIZE * width());
      }
    }
  }

  @Override
  default void takeGrids(PlaneMemory memory, long[] lanes, int[] gridOfLane, PackedGrids grids) {
    for (int group = 0; group < lanes.length; group++) {
      for (long rest = lanes[group]; rest != 0; rest &= rest - 1) {
        int grid = gridOfLane[Lanes.lowest(group, rest)];
        grids.gather(grid, memory.longs, memory.port(group, rest), Long.SIZE * width());
      }
    }
  }
}

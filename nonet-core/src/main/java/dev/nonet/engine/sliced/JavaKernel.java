package dev.nonet.engine.sliced;

/** A kernel that the JIT compiler has to optimise. It has no state, so threads may share it. */
interface JavaKernel extends Kernel {
  /** Returns the number of small methods of which the others are made. */
  int stepCount();

  /** Runs one of the small methods, only so that the JIT compiler notices it. */
  void exercise(int step, long[] memory, int origin);
}

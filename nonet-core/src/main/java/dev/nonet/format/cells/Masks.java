package dev.nonet.format.cells;

import dev.nonet.model.Bits;

/** Masks of the values from 1, for the readers, which have no model yet. */
public final class Masks {
  private Masks() {}

  /** Returns the set of one value. */
  public static long of(int value) {
    return Bits.of(value - 1);
  }

  /** Returns the set of the values from 1 to the size. */
  public static long all(int size) {
    return Bits.below(size);
  }
}

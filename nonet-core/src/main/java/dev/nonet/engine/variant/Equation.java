package dev.nonet.engine.variant;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of cells, each listed once and times its weight, add up to a total. */
@SuppressWarnings("ArrayRecordComponent") // Equality is by content, below.
record Equation(int[] cells, int[] weights, int total) {
  static Equation ofHouse(int[] cells) {
    int[] ones = new int[cells.length];
    Arrays.fill(ones, 1);
    return new Equation(cells, ones, cells.length * (cells.length + 1) / 2);
  }

  /** Returns the sum of the weights' magnitudes. */
  int length() {
    int length = 0;
    for (int weight : weights) {
      length += Math.abs(weight);
    }
    return length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Equation that
        && total == that.total
        && Arrays.equals(cells, that.cells)
        && Arrays.equals(weights, that.weights);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }
}

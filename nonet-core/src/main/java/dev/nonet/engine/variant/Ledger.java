package dev.nonet.engine.variant;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An equation in the making, to which others are added: a weight for each cell, and a total. */
final class Ledger {
  private final int[] weights;
  private int total;

  Ledger(int cellCount) {
    weights = new int[cellCount];
  }

  void clear() {
    Arrays.fill(weights, 0);
    total = 0;
  }

  void add(Equation equation, int sign) {
    int[] cells = equation.cells();
    for (int i = 0; i < cells.length; i++) {
      weights[cells[i]] += sign * equation.weights()[i];
    }
    total += sign * equation.total();
  }

  /** Returns by how much adding an equation would lower the sum of the weights' magnitudes. */
  int saving(Equation equation, int sign) {
    int[] cells = equation.cells();
    int saving = 0;
    for (int i = 0; i < cells.length; i++) {
      int weight = weights[cells[i]];
      saving += Math.abs(weight) - Math.abs(weight + sign * equation.weights()[i]);
    }
    return saving;
  }

  /**
   * Returns the equation with a positive first weight, or null if it is too long or says nothing.
   */
  @Nullable Equation close(int maxTerms) {
    int[] cells = new int[maxTerms];
    int count = 0;
    for (int cell = 0; cell < weights.length; cell++) {
      if (weights[cell] != 0) {
        if (count == maxTerms) {
          return null;
        }
        cells[count++] = cell;
      }
    }
    if (count == 0) {
      // If the sums contradict each other, so does a cell that must be 0.
      return total == 0 ? null : new Equation(new int[] {0}, new int[] {1}, 0);
    }
    int sign = Integer.signum(weights[cells[0]]);
    int[] factors = new int[count];
    Arrays.setAll(factors, i -> sign * weights[cells[i]]);
    return new Equation(Arrays.copyOf(cells, count), factors, sign * total);
  }
}

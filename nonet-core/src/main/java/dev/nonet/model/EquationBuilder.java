package dev.nonet.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Adds equations up and takes them from each other. It keeps a weight for each cell, and a total.
 */
final class EquationBuilder {
  private final int[] weights;
  private final ValueRange values;
  private int total;

  EquationBuilder(Model model) {
    weights = new int[model.cellCount()];
    values = model.values();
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
  @Nullable Equation build(int maxTerms) {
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
      // The sums contradict each other unless 0 = 0 is left. A value out of range says so.
      return total == 0 ? null : new Equation(new int[] {0}, new int[] {1}, values.lowest() - 1);
    }
    int sign = Integer.signum(weights[cells[0]]);
    int[] factors = new int[count];
    Arrays.setAll(factors, i -> sign * weights[cells[i]]);
    return new Equation(Arrays.copyOf(cells, count), factors, sign * total);
  }
}

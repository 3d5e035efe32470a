package dev.nonet.model;

import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import java.util.stream.IntStream;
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
    return equation(Arrays.copyOf(cells, count), Integer.signum(weights[cells[0]]));
  }

  /** Returns the equation as a person writes it, with the added cells before the subtracted. */
  Equation buildAddedFirst() {
    int[] cells = IntStream.concat(cellsWithSign(1), cellsWithSign(-1)).toArray();
    return equation(cells, cells.length == 0 ? 1 : Integer.signum(weights[cells[0]]));
  }

  private IntStream cellsWithSign(int sign) {
    return IntStream.range(0, weights.length).filter(cell -> sign * weights[cell] > 0);
  }

  private Equation equation(int[] cells, int sign) {
    int[] factors = new int[cells.length];
    Arrays.setAll(factors, i -> sign * weights[cells[i]]);
    return new Equation(cells, factors, sign * total);
  }
}

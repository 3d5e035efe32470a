package dev.nonet.model;

import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Adds equations up and takes them from each other. It keeps a weight for each cell, and a total.
 */
public final class EquationBuilder {
  private final int[] weights;
  private final ValueRange values;
  private int total;

  /** Starts with 0 = 0. */
  public EquationBuilder(Model model) {
    weights = new int[model.cellCount()];
    values = model.values();
  }

  /** Starts again. */
  public void clear() {
    Arrays.fill(weights, 0);
    total = 0;
  }

  /** Adds an equation, or with a sign of -1 takes it away. */
  public void add(Equation equation, int sign) {
    int[] cells = equation.cells();
    for (int i = 0; i < cells.length; i++) {
      weights[cells[i]] += sign * equation.weights()[i];
    }
    total += sign * equation.total();
  }

  /** Returns by how much adding an equation would lower the sum of the weights' magnitudes. */
  public int saving(Equation equation, int sign) {
    int[] cells = equation.cells();
    int saving = 0;
    for (int i = 0; i < cells.length; i++) {
      int weight = weights[cells[i]];
      saving += Math.abs(weight) - Math.abs(weight + sign * equation.weights()[i]);
    }
    return saving;
  }

  /** Returns by how much it would lower the number of cells. */
  public int cellsSaved(Equation equation, int sign) {
    int saved = 0;
    for (int i = 0; i < equation.cells().length; i++) {
      int weight = weights[equation.cells()[i]];
      saved += weight == 0 ? -1 : weight + sign * equation.weights()[i] == 0 ? 1 : 0;
    }
    return saved;
  }

  /**
   * Returns the equation with a positive first weight, or null if it is too long or says nothing.
   */
  public @Nullable Equation build(int maxTerms) {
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

  private Equation equation(int[] cells, int sign) {
    int[] factors = new int[cells.length];
    Arrays.setAll(factors, i -> sign * weights[cells[i]]);
    return new Equation(cells, factors, sign * total);
  }
}

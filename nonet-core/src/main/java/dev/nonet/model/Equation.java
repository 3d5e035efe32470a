package dev.nonet.model;

import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values of cells, each listed once and times its weight, add up to a total. */
@SuppressWarnings("ArrayRecordComponent") // Equality is by content, below.
public record Equation(int[] cells, int[] weights, int total) {
  /** Returns the equation that a rule's sum states. */
  public static Equation of(Sum sum) {
    return new Equation(sum.cells(), sum.weights(), sum.total());
  }

  /** Returns the equation of each house that holds every value, by the house's number. */
  public static Map<Integer, Equation> ofHouses(Model model) {
    Map<Integer, Equation> equations = new LinkedHashMap<>();
    Geometry geometry = model.geometry();
    int[] ones = new int[model.values().count()];
    Arrays.fill(ones, 1);
    for (int house : geometry.housesInLayoutOrder()) {
      if (geometry.isComplete(house)) {
        equations.put(house, new Equation(geometry.cellsOf(house), ones, model.values().sum()));
      }
    }
    return equations;
  }

  /** Returns the total that the cells' digits, as opposed to their values, add up to. */
  public int totalOfDigits(ValueRange values) {
    int rest = total;
    for (int weight : weights) {
      rest -= weight * values.lowest();
    }
    return rest;
  }

  /** Returns the sum of the weights' magnitudes. */
  public int length() {
    int length = 0;
    for (int weight : weights) {
      length += Math.abs(weight);
    }
    return length;
  }

  /**
   * Divides the terms into few groups, in each of which the cells see each other and have the same
   * weight. A group lists the indexes of its terms.
   */
  public List<int[]> peerGroups(Peers peers, Checkpoint checkpoint) {
    return peers.groups(cells, weights, checkpoint);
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

package dev.nonet.logic.evidence;

import dev.nonet.model.CellSet;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.Sum;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the filled cells of a sum leave for the open ones. If all their weights have one sign, it is
 * positive.
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
public record OpenSum(int[] cells, int[] weights, long[] digits, int total) {
  static OpenSum of(Sum sum, DemandState state) {
    int count = state.open().size();
    int[] cells = new int[count];
    int[] weights = new int[count];
    long[] digits = new long[count];
    int rest = sum.total();
    int sign = -1;
    for (int i = 0, next = 0; i < sum.cells().length; i++) {
      if (state.open().contains(sum.cells()[i])) {
        cells[next] = sum.cells()[i];
        weights[next] = sum.weights()[i];
        digits[next++] = state.digits()[i];
        sign = sum.weights()[i] < 0 ? sign : 1;
      } else {
        rest -= sum.weights()[i] * state.values().firstValue(state.digits()[i]);
      }
    }
    for (int i = 0; i < count; i++) {
      weights[i] *= sign;
    }
    return new OpenSum(cells, weights, digits, sign * rest);
  }

  /** Returns whether every weight is 1. */
  public boolean isPlain() {
    for (int weight : weights) {
      if (weight != 1) {
        return false;
      }
    }
    return true;
  }

  /** Returns the weight of one of its cells. */
  public int weightOf(int cell) {
    int index = 0;
    while (cells[index] != cell) {
      index++;
    }
    return weights[index];
  }

  /** Divides the cells into few groups, in each of which they differ and have the same weight. */
  public List<CellSet> groups(Peers peers) {
    return peers.groups(cells, weights, Checkpoint.unlimited()).stream()
        .map(group -> CellSet.of(IntStream.of(group).map(i -> cells[i]).toArray()))
        .sorted(
            Comparator.comparingInt((CellSet it) -> -weightOf(it.first()))
                .thenComparingInt(CellSet::first))
        .toList();
  }
}

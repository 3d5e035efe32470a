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
    int[] open =
        IntStream.range(0, sum.cells().length)
            .filter(i -> state.open().contains(sum.cells()[i]))
            .toArray();
    int sign = IntStream.of(open).allMatch(i -> sum.weights()[i] < 0) ? -1 : 1;
    int rest = sum.total();
    for (int i = 0; i < sum.cells().length; i++) {
      if (!state.open().contains(sum.cells()[i])) {
        rest -= sum.weights()[i] * state.values().firstValue(state.digits()[i]);
      }
    }
    return new OpenSum(
        IntStream.of(open).map(i -> sum.cells()[i]).toArray(),
        IntStream.of(open).map(i -> sign * sum.weights()[i]).toArray(),
        IntStream.of(open).mapToLong(i -> state.digits()[i]).toArray(),
        sign * rest);
  }

  /** Returns whether every weight is 1. */
  public boolean isPlain() {
    return IntStream.of(weights).allMatch(weight -> weight == 1);
  }

  /** Returns the weight of one of its cells. */
  public int weightOf(int cell) {
    return weights[
        IntStream.range(0, cells.length).filter(i -> cells[i] == cell).findFirst().orElseThrow()];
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

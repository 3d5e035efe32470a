package dev.nonet.engine.propagation;

import dev.nonet.model.CellSet;

/**
 * The "regular" constraint: a value stays if it lies on a path through the line's {@link
 * LayeredGraph}.
 */
final class AutomatonPropagator extends Propagator {
  /** Making a graph minimal pays only if it is walked often, as in an easy puzzle it is not. */
  private static final int CALLS_UNTIL_MINIMAL = 12;

  private LayeredGraph graph;
  private final boolean isIdempotent;

  /** The nodes that the candidates reach from the start, in the order of the positions. */
  private final int[] reached;

  /** Those of a position start here. */
  private final int[] firstReached;

  /** For each node, {@link #clock} if this call has reached it, and one more if it leads on. */
  private final long[] stamps;

  private long clock;

  AutomatonPropagator(int[] cells, LayeredGraph graph) {
    super(cells, Cost.COSTLY);
    this.graph = graph;
    isIdempotent = CellSet.of(cells).size() == cells.length;
    reached = new int[graph.nodeCount() + 1];
    firstReached = new int[cells.length + 1];
    stamps = new long[graph.nodeCount()];
  }

  @Override
  boolean isIdempotent() {
    return isIdempotent;
  }

  @Override
  public boolean propagate(Domains domains) {
    clock += 2;
    if (clock == 2 * CALLS_UNTIL_MINIMAL) {
      graph = graph.minimal();
    }
    int[] firstEdge = graph.firstEdge();
    int[] heads = graph.heads();
    long[] values = graph.values();
    walkForward(domains.masks);
    stamps[graph.nodeCount() - 1] = clock + 1;
    for (int position = cells.length - 1; position >= 0; position--) {
      long mask = domains.masks[cells[position]];
      long supported = 0;
      for (int i = firstReached[position]; i < firstReached[position + 1]; i++) {
        int node = reached[i];
        long leadOn = 0;
        for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
          leadOn |= values[edge] & ((clock - stamps[heads[edge]]) >> 63);
        }
        stamps[node] = (leadOn & mask) == 0 ? clock : clock + 1;
        supported |= leadOn;
      }
      if (!domains.keep(cells[position], supported)) {
        return false;
      }
    }
    return true;
  }

  /** Whether an edge is open is hard to predict, so the inner loop does not branch on it. */
  private void walkForward(long[] masks) {
    int[] firstEdge = graph.firstEdge();
    int[] heads = graph.heads();
    long[] values = graph.values();
    reached[0] = LayeredGraph.START;
    int count = 1;
    for (int position = 0, next = 0; position < cells.length; position++) {
      long mask = masks[cells[position]];
      firstReached[position + 1] = count;
      for (int end = position < cells.length - 1 ? count : 0; next < end; next++) {
        int node = reached[next];
        for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
          int head = heads[edge];
          long open = values[edge] & mask;
          long isNew = ((open | -open) & (stamps[head] - clock)) >> 63;
          stamps[head] += (clock - stamps[head]) & isNew;
          reached[count] = head;
          count -= (int) isNew;
        }
      }
    }
  }
}

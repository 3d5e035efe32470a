package dev.nonet.engine.propagation;

import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The "regular" constraint: an automaton unrolled along its line, with a node for each state at
 * each position, and an edge for the values that lead from one to the next. A value stays if it
 * lies on a path from start to end.
 */
final class AutomatonPropagator implements Propagator {
  private static final int START = 0;
  private static final int END = 1;

  private final int[] cells;
  private final ValueRange range;

  // The edges, in the order of their tails, which is the order of the positions.
  private int[] tails = new int[Long.SIZE];
  private int[] heads = new int[Long.SIZE];
  private long[] values = new long[Long.SIZE];
  private int edges;
  private int nodes = 2;

  /** The edges that leave a node start here. */
  private int[] firstEdge = {};

  /** The nodes that the candidates reach from the start, in the order of the positions. */
  private int[] reached = {};

  /** The edges that lead to them. Those of a position start at its {@link #firstWalked}. */
  private int[] walked = {};

  private final int[] firstWalked;

  /** For each node, {@link #clock} if this call has reached it, and one more if it leads on. */
  private long[] stamps = {};

  private long clock;

  private AutomatonPropagator(int[] cells, ValueRange range) {
    this.cells = cells;
    this.range = range;
    firstWalked = new int[cells.length + 1];
  }

  /**
   * Unrolls a line over these candidates, or returns null if that takes more than so many edges.
   */
  static @Nullable AutomatonPropagator of(Line line, ValueRange range, long[] masks, int maxEdges) {
    AutomatonPropagator unrolled = new AutomatonPropagator(line.cells(), range);
    Map<Long, Integer> states = Map.of(0L, START);
    for (int position = 0; position < line.cells().length; position++) {
      Map<Long, Integer> next = new LinkedHashMap<>();
      for (Map.Entry<Long, Integer> state : states.entrySet()) {
        unrolled.leave(state.getValue(), state.getKey(), position, masks, line.automaton(), next);
        if (unrolled.edges > maxEdges) {
          return null;
        }
      }
      states = next;
    }
    unrolled.dropDeadEnds();
    return unrolled;
  }

  private void leave(
      int node,
      long state,
      int position,
      long[] masks,
      Automaton automaton,
      Map<Long, Integer> next) {
    for (long rest = masks[cells[position]]; rest != 0; rest &= rest - 1) {
      long after = automaton.next(state, position, range.firstValue(rest));
      if (after != Automaton.REJECT) {
        int head = position == cells.length - 1 ? END : next.computeIfAbsent(after, key -> nodes++);
        addEdge(node, head, Long.lowestOneBit(rest));
      }
    }
  }

  private void addEdge(int tail, int head, long value) {
    if (edges > 0 && tails[edges - 1] == tail && heads[edges - 1] == head) {
      values[edges - 1] |= value;
      return;
    }
    if (edges == tails.length) {
      tails = Arrays.copyOf(tails, 2 * edges);
      heads = Arrays.copyOf(heads, 2 * edges);
      values = Arrays.copyOf(values, 2 * edges);
    }
    tails[edges] = tail;
    heads[edges] = head;
    values[edges++] = value;
  }

  private void dropDeadEnds() {
    boolean[] leadsOn = new boolean[nodes];
    leadsOn[END] = true;
    for (int edge = edges - 1; edge >= 0; edge--) {
      leadsOn[tails[edge]] |= leadsOn[heads[edge]];
    }
    firstEdge = new int[nodes + 1];
    int kept = 0;
    for (int edge = 0; edge < edges; edge++) {
      if (leadsOn[heads[edge]]) {
        firstEdge[tails[edge] + 1]++;
        tails[kept] = tails[edge];
        heads[kept] = heads[edge];
        values[kept++] = values[edge];
      }
    }
    for (int node = 0; node < nodes; node++) {
      firstEdge[node + 1] += firstEdge[node];
    }
    reached = new int[nodes];
    walked = new int[kept];
    stamps = new long[nodes];
  }

  /** Returns the number of edges that unrolling took. */
  int size() {
    return edges;
  }

  @Override
  public int[] cells() {
    return cells;
  }

  @Override
  public boolean isCostly() {
    return true;
  }

  @Override
  public boolean propagate(Domains domains) {
    clock += 2;
    walkForward(domains.masks);
    stamps[END] = clock + 1;
    for (int position = cells.length - 1; position >= 0; position--) {
      long supported = 0;
      for (int i = firstWalked[position]; i < firstWalked[position + 1]; i++) {
        int edge = walked[i];
        if (stamps[heads[edge]] > clock) {
          stamps[tails[edge]] = clock + 1;
          supported |= values[edge];
        }
      }
      if (!domains.keep(cells[position], supported)) {
        return false;
      }
    }
    return true;
  }

  private void walkForward(long[] masks) {
    reached[0] = START;
    int reachedCount = 1;
    int walkedCount = 0;
    for (int position = 0, next = 0; position < cells.length; position++) {
      long mask = masks[cells[position]];
      for (int end = reachedCount; next < end; next++) {
        int node = reached[next];
        for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
          if ((values[edge] & mask) != 0) {
            walked[walkedCount++] = edge;
            if (stamps[heads[edge]] != clock) {
              stamps[heads[edge]] = clock;
              reached[reachedCount++] = heads[edge];
            }
          }
        }
      }
      firstWalked[position + 1] = walkedCount;
    }
  }
}

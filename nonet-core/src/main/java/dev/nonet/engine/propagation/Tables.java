package dev.nonet.engine.propagation;

import dev.nonet.engine.propagation.AnyOfPropagator.Trial;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Equation;
import dev.nonet.model.Model;
import dev.nonet.puzzle.constraint.Line;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the tables of a puzzle's propagators, and keeps them all within a bound on memory. */
final class Tables {
  /** At 32 bytes an edge at worst, the unrolled lines of a puzzle stay within 64 MB. */
  private static final int MAX_EDGES = 2_000_000;

  private static final int MAX_EDGES_OF_LINE = 100_000;

  /** An unrolled line costs as much as so many edges, however few it has. */
  private static final int MIN_EDGES_OF_LINE = 32;

  /** The tables for locked candidates and for cages' combinations stay within 64 MB too. */
  private static final int MAX_TABLE_INTS = 16_000_000;

  private final Model model;
  private final Checkpoint checkpoint;
  private final int[][] peersOfCell;
  private final Map<LongBuffer, long[]> relations = new HashMap<>();
  private final Map<Integer, Trial> trials = new HashMap<>();
  private int tableIntsLeft = MAX_TABLE_INTS;
  private int edgesLeft = MAX_EDGES;

  Tables(Model model, Checkpoint checkpoint) {
    this.model = model;
    this.checkpoint = checkpoint;
    peersOfCell = new int[model.cellCount()][];
    Arrays.setAll(peersOfCell, cell -> model.impliedPeers().of(cell).each());
  }

  Model model() {
    return model;
  }

  Checkpoint checkpoint() {
    return checkpoint;
  }

  int[][] peersOfCell() {
    return peersOfCell;
  }

  /** Returns the one array that stands for all equal relations. */
  long[] shared(long[] relation) {
    return relations.computeIfAbsent(LongBuffer.wrap(relation), LongBuffer::array);
  }

  /** Returns the scratch space of the choices that lie within so many others. */
  Trial trial(int depth) {
    return trials.computeIfAbsent(depth, unused -> new Trial(model.cellCount()));
  }

  /** Returns the combinations of a cage, or null if there is no room for them. */
  long @Nullable [] combinations(Equation cage) {
    long[] sets = tableIntsLeft > 0 ? SumCombinations.of(cage, model.values()) : null;
    tableIntsLeft -= sets == null ? 0 : 2 * sets.length;
    return sets;
  }

  /** Unrolls a line over these candidates: now if there is room, and otherwise on demand. */
  Propagator unroll(Line line, long[] candidates) {
    if (edgesLeft <= 0) {
      return new LazyAutomatonPropagator(line, model.values());
    }
    checkpoint.poll();
    int maxEdges = Math.min(edgesLeft, MAX_EDGES_OF_LINE);
    AutomatonPropagator unrolled =
        AutomatonPropagator.of(line, model.values(), candidates, maxEdges);
    edgesLeft -= unrolled == null ? maxEdges : Math.max(MIN_EDGES_OF_LINE, unrolled.size());
    return unrolled == null ? new LazyAutomatonPropagator(line, model.values()) : unrolled;
  }

  /** Locked candidates only shorten a search, so they are left out once their memory is spent. */
  PointingEliminations pointing(int[] cells) {
    if (tableIntsLeft <= 0) {
      return PointingEliminations.NONE;
    }
    PointingEliminations pointing = new PointingEliminations(cells, peersOfCell);
    tableIntsLeft -= pointing.size();
    checkpoint.pass((long) peersOfCell.length * cells.length);
    return pointing;
  }
}

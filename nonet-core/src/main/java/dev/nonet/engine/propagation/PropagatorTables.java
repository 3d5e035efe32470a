package dev.nonet.engine.propagation;

import dev.nonet.engine.propagation.AnyOfPropagator.Trial;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Equation;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.constraint.Line;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Builds the tables of a puzzle's propagators, and keeps them all within a bound on memory. */
final class PropagatorTables {
  /** At 32 bytes an edge at worst, the unrolled lines of a puzzle stay within 64 MB. */
  private static final int MAX_EDGES = 2_000_000;

  private static final int MAX_EDGES_OF_LINE = 100_000;

  /** An unrolled line costs as much as so many edges, however few it has. */
  private static final int MIN_EDGES_OF_LINE = 32;

  /** The tables for locked candidates and for cages' combinations stay within 64 MB too. */
  private static final int MAX_TABLE_INTS = 16_000_000;

  final Model model;
  final Checkpoint checkpoint;
  final int[][] peersOfCell;
  private final Map<LongBuffer, long[]> relations = new HashMap<>();
  private final Map<IntBuffer, List<int[][]>> partitions = new HashMap<>();
  private final IdentityHashMap<long[], long[][]> relationsByArray = new IdentityHashMap<>();
  private final Map<Integer, Trial> trials = new HashMap<>();
  private int tableIntsLeft = MAX_TABLE_INTS;
  private int edgesLeft = MAX_EDGES;

  PropagatorTables(Model model, Checkpoint checkpoint) {
    this.model = model;
    this.checkpoint = checkpoint;
    peersOfCell = new int[model.cellCount()][];
    Arrays.setAll(peersOfCell, cell -> model.impliedPeers().of(cell).each());
  }

  /**
   * Returns, for each digit, the digits that a relation allows beside it. Between peers, that
   * leaves out the digit itself. Equal results are the same array.
   */
  long[] partners(long[] relation, boolean arePeers) {
    return relationsByArray.computeIfAbsent(relation, this::withAndWithoutEquals)[arePeers ? 1 : 0];
  }

  private long[][] withAndWithoutEquals(long[] relation) {
    long[] unequal = new long[relation.length];
    Arrays.setAll(unequal, digit -> relation[digit] & ~Bits.of(digit));
    return new long[][] {
      relations.computeIfAbsent(LongBuffer.wrap(relation), LongBuffer::array),
      relations.computeIfAbsent(LongBuffer.wrap(unequal), LongBuffer::array)
    };
  }

  /** Returns the scratch space of the choices that lie within so many others. */
  Trial trial(int depth) {
    return trials.computeIfAbsent(depth, unused -> new Trial(model.cellCount()));
  }

  /**
   * Returns partitions of some cells into groups of peers: a greedy one and, if the cells are more
   * than a house has, those by rows, by columns and by boxes.
   */
  List<int[][]> partitions(int[] cells) {
    return partitions.computeIfAbsent(IntBuffer.wrap(cells), unused -> findPartitions(cells));
  }

  private List<int[][]> findPartitions(int[] cells) {
    List<int[][]> found = new ArrayList<>();
    found.add(
        model.impliedPeers().groups(cells, new int[cells.length], checkpoint).stream()
            .map(group -> Arrays.stream(group).map(index -> cells[index]).toArray())
            .toArray(int[][]::new));
    Geometry geometry = model.geometry();
    int length = cells.length;
    if (geometry.isRegular()
        && length > model.values().count()
        && CellSet.of(cells).size() == length) {
      found.add(groupedBy(geometry::rowThrough, cells));
      found.add(groupedBy(geometry::columnThrough, cells));
      found.add(groupedBy(geometry::houseAround, cells));
    }
    return found;
  }

  private static int[][] groupedBy(IntUnaryOperator houseOf, int[] cells) {
    return Arrays.stream(cells)
        .map(houseOf)
        .distinct()
        .mapToObj(
            house -> Arrays.stream(cells).filter(it -> houseOf.applyAsInt(it) == house).toArray())
        .toArray(int[][]::new);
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
    LayeredGraph graph =
        LayeredGraph.of(line.cells(), line.automaton(), model.values(), candidates, maxEdges);
    edgesLeft -= graph == null ? maxEdges : Math.max(MIN_EDGES_OF_LINE, graph.heads().length);
    return graph == null
        ? new LazyAutomatonPropagator(line, model.values())
        : new AutomatonPropagator(line.cells(), graph);
  }

  PointingEliminations pointing(int[] cells) {
    return new PointingEliminations(cells, this);
  }

  /** Locked candidates only shorten a search, so they are left out once their memory is spent. */
  boolean hasRoom() {
    return tableIntsLeft > 0;
  }

  /** Counts the memory and the work of a table about a group of so many cells. */
  void spend(int ints, int cellCount) {
    tableIntsLeft -= ints;
    checkpoint.pass((long) peersOfCell.length * cellCount);
  }
}

package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.CombinedSums;
import dev.nonet.model.Equation;
import dev.nonet.model.InniesAndOuties;
import dev.nonet.model.JigsawLeftovers;
import dev.nonet.model.Model;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The propagators for one puzzle. They have scratch space, so only one thread may use them. */
public final class PropagatorNetwork {
  /** At 32 bytes an edge at worst, the unrolled lines of a puzzle stay within 64 MB. */
  private static final int MAX_EDGES = 2_000_000;

  private static final int MAX_EDGES_OF_LINE = 100_000;

  /** An unrolled line costs as much as so many edges, however few it has. */
  private static final int MIN_EDGES_OF_LINE = 32;

  /** The tables for locked candidates and for cages' combinations stay within 64 MB too. */
  private static final int MAX_TABLE_INTS = 16_000_000;

  private final Model model;
  private final Checkpoint checkpoint;
  private final ValueRange values;
  private final long[] candidates;
  private final Peers peers;
  private final int[][] peersOfCell;
  private final List<Propagator> ofRules = new ArrayList<>();
  private final List<Equation> equations = new ArrayList<>();

  private int tableIntsLeft = MAX_TABLE_INTS;

  /** Builds the network. The checkpoint may end that, and any later propagation, by throwing. */
  public PropagatorNetwork(Model model, Checkpoint checkpoint) {
    this.checkpoint = checkpoint;
    this.model = model;
    values = model.values();
    candidates = model.allowedByClues();
    peers = model.impliedPeers();
    peersOfCell = new int[candidates.length][];
    Arrays.setAll(peersOfCell, cell -> peers.of(cell).each());
    excludeGivens();
    Translation translation = new Translation();
    for (Constraint constraint : model.constraints()) {
      checkpoint.pass(values.count());
      ofRules.addAll(constraint.accept(translation));
    }
    equations.forEach(this::addEquation);
    if (hasSums()) {
      InniesAndOuties.forSearch(model, checkpoint).forEach(this::addEquation);
    }
    for (JigsawLeftovers leftovers : JigsawLeftovers.of(model.geometry())) {
      ofRules.add(new LeftoversPropagator(leftovers));
    }
  }

  /** Adds and returns propagators that are too costly to look for unless the puzzle is hard. */
  public List<Propagator> strengthen() {
    int known = ofRules.size();
    CombinedSums.of(model, checkpoint).forEach(this::addEquation);
    return ofRules.subList(known, ofRules.size());
  }

  /** Takes each given from its peers now, so that lines unroll into fewer states. */
  private void excludeGivens() {
    for (int cell = 0; cell < candidates.length; cell++) {
      if (Bits.isSingle(candidates[cell])) {
        for (int peer : peersOfCell[cell]) {
          candidates[peer] &= ~candidates[cell];
        }
      }
    }
  }

  /** Gives the new propagators for a constraint, and narrows the candidates where that will do. */
  private final class Translation implements Constraint.Visitor<List<Propagator>> {
    private final Map<LongBuffer, long[]> relations = new HashMap<>();
    private final Map<Integer, List<PairPropagator>> pairsOfCell = new HashMap<>();
    private int edgesLeft = MAX_EDGES;

    @Override
    public List<Propagator> visitAllowed(Allowed allowed) {
      return restrict(allowed.cell(), allowed.mask());
    }

    /**
     * The cells are peers already. That is enough unless there are as many cells as values, or
     * more.
     */
    @Override
    public List<Propagator> visitDistinct(Distinct distinct) {
      int[] cells = distinct.cells();
      if (cells.length == values.count()) {
        return List.of(new HousePropagator(cells, pointing(cells)));
      }
      return cells.length > values.count() ? restrict(cells[0], 0) : List.of();
    }

    /** Sums get their propagators last, along with the equations that follow from them. */
    @Override
    public List<Propagator> visitSum(Sum sum) {
      equations.add(Equation.of(sum));
      return List.of();
    }

    @Override
    public List<Propagator> visitPair(Pair pair) {
      List<Propagator> added = new ArrayList<>(2);
      addArc(pair.first(), pair.second(), pair.relation().seconds(), added);
      addArc(pair.second(), pair.first(), pair.relation().firsts(), added);
      return added;
    }

    @Override
    public List<Propagator> visitValueSets(ValueSets sets) {
      return sets.cells().length > values.count()
          ? restrict(sets.cells()[0], 0)
          : List.of(new ValueSetsPropagator(sets.cells(), sets.masks(), pointing(sets.cells())));
    }

    @Override
    public List<Propagator> visitLine(Line line) {
      if (edgesLeft <= 0) {
        return List.of(new LazyAutomatonPropagator(line, values));
      }
      checkpoint.poll();
      int maxEdges = Math.min(edgesLeft, MAX_EDGES_OF_LINE);
      AutomatonPropagator unrolled = AutomatonPropagator.of(line, values, candidates, maxEdges);
      edgesLeft -= unrolled == null ? maxEdges : Math.max(MIN_EDGES_OF_LINE, unrolled.size());
      return List.of(unrolled == null ? new LazyAutomatonPropagator(line, values) : unrolled);
    }

    private List<Propagator> restrict(int cell, long allowed) {
      candidates[cell] &= allowed;
      return List.of();
    }

    /** Arcs that leave a cell with the same relation share a propagator. */
    private void addArc(int cell, int other, long[] relation, List<Propagator> added) {
      long[] partners = relation;
      if (peers.sees(cell, other)) {
        partners = new long[relation.length];
        Arrays.setAll(partners, digit -> relation[digit] & ~Bits.of(digit));
      }
      partners = relations.computeIfAbsent(LongBuffer.wrap(partners), LongBuffer::array);
      List<PairPropagator> known = pairsOfCell.computeIfAbsent(cell, key -> new ArrayList<>());
      for (PairPropagator propagator : known) {
        if (propagator.has(partners)) {
          propagator.add(other);
          return;
        }
      }
      PairPropagator propagator = new PairPropagator(cell, partners);
      propagator.add(other);
      known.add(propagator);
      added.add(propagator);
    }
  }

  private void addEquation(Equation equation) {
    int[] cells = equation.cells();
    checkpoint.pass(candidates.length);
    List<int[]> groups = equation.peerGroups(peers, checkpoint);
    boolean isCage =
        groups.size() == 1 && equation.weights()[0] == 1 && cells.length <= values.count();
    long[] sets = isCage && tableIntsLeft > 0 ? SumCombinations.of(equation, values) : null;
    tableIntsLeft -= sets == null ? 0 : 2 * sets.length;
    ofRules.add(
        sets == null
            ? new SumPropagator(equation, groups, model)
            : new ValueSetsPropagator(cells, sets, pointing(cells)));
  }

  /** Locked candidates only shorten a search, so they are left out once their memory is spent. */
  PointingEliminations pointing(int[] cells) {
    if (tableIntsLeft <= 0) {
      return PointingEliminations.NONE;
    }
    PointingEliminations pointing = new PointingEliminations(cells, peersOfCell);
    tableIntsLeft -= pointing.size();
    checkpoint.pass((long) candidates.length * cells.length);
    return pointing;
  }

  /** Returns the checkpoint that propagation must pass. */
  Checkpoint checkpoint() {
    return checkpoint;
  }

  /** Returns the model that the network enforces. */
  public Model model() {
    return model;
  }

  /** Returns whether any rule speaks of a sum. */
  public boolean hasSums() {
    return !equations.isEmpty();
  }

  long[] candidates() {
    return candidates.clone();
  }

  int[][] peersOfCell() {
    return peersOfCell;
  }

  List<Propagator> ofRules() {
    return ofRules;
  }

  /** Returns propagators for all that the houses do not say. */
  public Propagator[] beyondHouses() {
    List<Propagator> all = new ArrayList<>();
    for (int cell = 0; cell < candidates.length; cell++) {
      CellSet others = peers.outsideHouses(cell);
      if (!others.isEmpty()) {
        all.add(new PeerPropagator(cell, others.each()));
      }
    }
    all.addAll(ofRules);
    return all.toArray(new Propagator[0]);
  }
}

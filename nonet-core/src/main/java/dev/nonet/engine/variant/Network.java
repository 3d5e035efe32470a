package dev.nonet.engine.variant;

import dev.nonet.engine.Houses;
import dev.nonet.engine.Masks;
import dev.nonet.engine.Run;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Relation;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.rules.Compilation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The propagators for one puzzle. They have scratch space, so only one thread may use them. */
public final class Network {
  /** At 32 bytes an edge at worst, the unrolled lines of a puzzle stay within 64 MB. */
  private static final int MAX_EDGES = 2_000_000;

  private static final int MAX_EDGES_OF_LINE = 100_000;

  private final Layout layout;
  private final Houses houses;
  private final long[] candidates;
  private final Peers peers;
  private final int[][] peersOfCell;
  private final List<Propagator> ofRules = new ArrayList<>();
  private final Map<Integer, List<Arcs>> arcsOfCell = new HashMap<>();
  private final List<Equation> equations = new ArrayList<>();
  private int edgesLeft = MAX_EDGES;

  /** Compiles a puzzle. If the run stops meanwhile, the network is incomplete and of no use. */
  public Network(Puzzle puzzle, Run run) {
    layout = puzzle.layout();
    houses = new Houses(layout);
    candidates = Masks.allowedBy(puzzle);
    peers = new Peers(candidates.length);
    peersOfCell = new int[candidates.length][];
    List<Constraint> constraints = Compilation.of(puzzle);
    findPeers(constraints);
    Arrays.setAll(peersOfCell, peers::of);
    excludeGivens();
    for (Constraint constraint : constraints) {
      if (constraint instanceof Sum sum) {
        equations.add(new Equation(sum.cells(), sum.weights(), sum.total()));
      } else if (!(constraint instanceof Line) || run.poll()) {
        add(constraint);
      }
    }
    equations.forEach(this::add);
    Innies.derive(layout, equations, peers).forEach(this::add);
    ofRules.addAll(Leftovers.of(layout));
  }

  /** Adds and returns propagators that are too costly to look for unless the puzzle is hard. */
  public List<Propagator> strengthen() {
    int known = ofRules.size();
    Bundles.derive(houses, equations, peers).forEach(this::add);
    return ofRules.subList(known, ofRules.size());
  }

  private void findPeers(List<Constraint> constraints) {
    for (int house = 0; house < houses.count(); house++) {
      peers.add(houses.cells(house));
    }
    for (Constraint constraint : constraints) {
      if (constraint instanceof Distinct
          || (constraint instanceof Pair pair && forbidsEqual(pair.relation()))) {
        peers.add(constraint.cells());
      }
    }
    for (Constraint constraint : constraints) {
      if (constraint instanceof Pair pair && demandsEqual(pair.relation())) {
        if (peers.differ(pair.first(), pair.second())) {
          candidates[pair.first()] = 0;
        }
        peers.share(pair.first(), pair.second());
      }
    }
  }

  private boolean forbidsEqual(Relation relation) {
    long equal = 0;
    for (int value = 1; value <= layout.size(); value++) {
      equal |= relation.seconds()[value - 1] & Masks.of(value);
    }
    return equal == 0;
  }

  private boolean demandsEqual(Relation relation) {
    long unequal = 0;
    for (int value = 1; value <= layout.size(); value++) {
      unequal |= relation.seconds()[value - 1] & ~Masks.of(value);
    }
    return unequal == 0;
  }

  /** Lines unroll into fewer states when the givens have had their say. */
  private void excludeGivens() {
    for (int cell = 0; cell < candidates.length; cell++) {
      if (Masks.isSingle(candidates[cell])) {
        for (int peer : peersOfCell[cell]) {
          candidates[peer] &= ~candidates[cell];
        }
      }
    }
  }

  private void add(Constraint constraint) {
    if (constraint instanceof Allowed allowed) {
      candidates[allowed.cell()] &= allowed.mask();
    } else if (constraint instanceof Pair pair) {
      addArc(pair.first(), pair.second(), pair.relation().seconds());
      addArc(pair.second(), pair.first(), pair.relation().firsts());
    } else if (constraint instanceof Line line) {
      int maxEdges = Math.min(edgesLeft, MAX_EDGES_OF_LINE);
      Layers layers = Layers.of(line, candidates, maxEdges);
      edgesLeft -= layers == null ? maxEdges : layers.size();
      ofRules.add(layers == null ? new LongLine(line) : layers);
    } else if (constraint.cells().length > layout.size()) {
      // The two kinds that are left ask for different values, and there are too few.
      candidates[constraint.cells()[0]] = 0;
    } else if (constraint instanceof ValueSets sets) {
      ofRules.add(new Combinations(sets.cells(), sets.masks(), peersOfCell));
    } else if (constraint.cells().length == layout.size()) {
      ofRules.add(new FullHouse(constraint.cells(), peersOfCell));
    }
  }

  private void addArc(int cell, int other, long[] relation) {
    long[] partners = relation;
    if (peers.differ(cell, other)) {
      partners = new long[relation.length];
      Arrays.setAll(partners, bit -> relation[bit] & ~(1L << bit));
    }
    List<Arcs> known = arcsOfCell.computeIfAbsent(cell, key -> new ArrayList<>());
    for (Arcs arcs : known) {
      if (arcs.has(partners)) {
        arcs.add(other);
        return;
      }
    }
    Arcs arcs = new Arcs(cell, partners);
    arcs.add(other);
    known.add(arcs);
    ofRules.add(arcs);
  }

  private void add(Equation equation) {
    int[] cells = equation.cells();
    List<int[]> groups = peers.groups(cells, equation.weights());
    boolean isCage =
        groups.size() == 1 && equation.weights()[0] == 1 && cells.length <= layout.size();
    long[] sets = isCage ? Partitions.of(layout.size(), cells.length, equation.total()) : null;
    ofRules.add(
        sets == null
            ? new LinearSum(equation, groups, peers)
            : new Combinations(cells, sets, peersOfCell));
  }

  /** Returns the houses of the layout. */
  public Houses houses() {
    return houses;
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
    Peers inHouses = new Peers(candidates.length);
    for (int house = 0; house < houses.count(); house++) {
      inHouses.add(houses.cells(house));
    }
    List<Propagator> all = new ArrayList<>();
    for (int i = 0; i < candidates.length; i++) {
      int cell = i;
      int[] others =
          Arrays.stream(peersOfCell[cell]).filter(peer -> !inHouses.differ(cell, peer)).toArray();
      if (others.length > 0) {
        all.add(new Exclusion(cell, others));
      }
    }
    all.addAll(ofRules);
    return all.toArray(new Propagator[0]);
  }
}

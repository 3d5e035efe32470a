package dev.nonet.engine.propagation;

import dev.nonet.engine.IntList;
import dev.nonet.engine.propagation.AnyOfPropagator.Option;
import dev.nonet.engine.propagation.AnyOfPropagator.Trial;
import dev.nonet.model.Bits;
import dev.nonet.model.Equation;
import dev.nonet.model.Model;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the propagators for a constraint, or just narrows the candidates where that will do. One
 * factory serves the constraints that always hold, and each option of a choice has another.
 */
final class PropagatorFactory implements Constraint.Visitor<List<Propagator>> {
  private final PropagatorTables tables;
  private final Model model;
  private final ValueRange values;
  private final Peers peers;
  private final long[] candidates;

  /** The number of choices around its constraints. Within one, no other cell may be touched. */
  private final int depth;

  private final Map<Integer, List<PairPropagator>> pairsOfCell = new HashMap<>();

  /** Takes the candidates, which it narrows. */
  PropagatorFactory(PropagatorTables tables, long[] candidates, int depth) {
    this.tables = tables;
    this.candidates = candidates;
    this.depth = depth;
    model = tables.model;
    values = model.values();
    peers = model.impliedPeers();
  }

  @Override
  public List<Propagator> visitAllowed(Allowed allowed) {
    return restrict(allowed.cell(), allowed.mask());
  }

  /** Unless this is an option, the cells are peers already. */
  @Override
  public List<Propagator> visitDistinct(Distinct distinct) {
    int[] cells = distinct.cells();
    if (cells.length > values.count()) {
      return restrict(cells[0], 0);
    }
    if (depth > 0) {
      return List.of(new DistinctPropagator(cells));
    }
    return cells.length == values.count()
        ? List.of(new HousePropagator(cells, pointing(cells)))
        : List.of();
  }

  @Override
  public List<Propagator> visitSum(Sum sum) {
    return List.of(ofEquation(Equation.of(sum)));
  }

  Propagator ofEquation(Equation equation) {
    int[] cells = equation.cells();
    tables.checkpoint.pass(candidates.length);
    List<int[]> groups = equation.peerGroups(peers, tables.checkpoint);
    boolean isCage =
        groups.size() == 1 && equation.weights()[0] == 1 && cells.length <= values.count();
    long[] sets = isCage ? tables.combinations(equation) : null;
    return sets == null
        ? new SumPropagator(equation, groups, model)
        : new ValueSetsPropagator(cells, sets, pointing(cells));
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
    return List.of(tables.unroll(line, candidates));
  }

  @Override
  public List<Propagator> visitCounts(Counts counts) {
    int[] cells = counts.cells();
    boolean repeats = counts.quotas().stream().anyMatch(quota -> quota.least() > 1);
    List<int[][]> partitions =
        repeats ? tables.partitions(cells) : List.<int[][]>of(new int[][] {cells});
    boolean points =
        cells.length <= values.count()
            && counts.quotas().stream().anyMatch(it -> it.least() > 0 && Bits.isSingle(it.mask()));
    PointingEliminations pointing = points ? pointing(cells) : PointingEliminations.NONE;
    return List.of(new CountsPropagator(cells, partitions, counts.quotas(), pointing));
  }

  @Override
  public List<Propagator> visitConnected(Connected connected) {
    return List.of(new ConnectedPropagator(connected));
  }

  @Override
  public List<Propagator> visitAnyOf(AnyOf anyOf) {
    List<Option> options = new ArrayList<>();
    for (List<Constraint> constraints : anyOf.options()) {
      tables.checkpoint.pass(candidates.length);
      long[] left = candidates.clone();
      PropagatorFactory inner = new PropagatorFactory(tables, left, depth + 1);
      List<Propagator> propagators = new ArrayList<>();
      constraints.forEach(constraint -> propagators.addAll(constraint.accept(inner)));
      IntList changed = new IntList();
      for (int cell : anyOf.cells()) {
        if (left[cell] != candidates[cell]) {
          changed.add(cell);
        }
      }
      int[] limited = changed.toArray();
      long[] limits = new long[limited.length];
      Arrays.setAll(limits, i -> left[limited[i]]);
      options.add(new Option(limited, limits, propagators.toArray(new Propagator[0])));
    }
    Trial trial = tables.trial(depth);
    return List.of(new AnyOfPropagator(anyOf.cells(), options, trial, tables.checkpoint));
  }

  private List<Propagator> restrict(int cell, long allowed) {
    candidates[cell] &= allowed;
    return List.of();
  }

  private PointingEliminations pointing(int[] cells) {
    return depth == 0 ? tables.pointing(cells) : PointingEliminations.NONE;
  }

  /** Arcs that leave a cell with the same relation share a propagator. */
  private void addArc(int cell, int other, long[] relation, List<Propagator> added) {
    long[] partners = tables.partners(relation, peers.sees(cell, other));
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

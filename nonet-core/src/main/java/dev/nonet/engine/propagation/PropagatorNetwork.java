package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Equation;
import dev.nonet.model.Geometry;
import dev.nonet.model.JigsawLeftovers;
import dev.nonet.model.Model;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.List;

/** The propagators for one puzzle. They have scratch space, so only one thread may use them. */
public final class PropagatorNetwork {
  private final Model model;
  final PropagatorTables tables;
  private final PropagatorFactory factory;
  private final long[] candidates;
  final List<Propagator> ofRules = new ArrayList<>();
  private final List<Sum> sums;

  /** Builds the network. The checkpoint may end that, and any later propagation, by throwing. */
  public PropagatorNetwork(Model model, Checkpoint checkpoint) {
    this.model = model;
    tables = new PropagatorTables(model, checkpoint);
    candidates = model.allowedByClues();
    factory = new PropagatorFactory(tables, candidates, 0);
    sums = model.constraints(Sum.class);
    model.constraints(Allowed.class).forEach(factory::visitAllowed);
    excludeGivens();
    for (Constraint constraint : model.constraints()) {
      checkpoint.pass(model.values().count());
      if (!(constraint instanceof Sum || constraint instanceof Allowed)) {
        ofRules.addAll(constraint.accept(factory));
      }
    }
    sums.forEach(sum -> addEquation(Equation.of(sum)));
    InniesAndOuties.of(model, checkpoint).forEach(this::addEquation);
    for (JigsawLeftovers leftovers : JigsawLeftovers.of(model.geometry())) {
      ofRules.add(new LeftoversPropagator(leftovers.inside(), leftovers.outside()));
    }
  }

  /** Adds and returns propagators that are too costly to look for unless the puzzle is hard. */
  public List<Propagator> strengthen() {
    int known = ofRules.size();
    CombinedSums.of(model, tables.checkpoint).forEach(this::addEquation);
    return ofRules.subList(known, ofRules.size());
  }

  /** Takes each given from its peers now, so that lines unroll into fewer states. */
  private void excludeGivens() {
    for (int cell = 0; cell < candidates.length; cell++) {
      if (Bits.isSingle(candidates[cell])) {
        for (int peer : tables.peersOfCell[cell]) {
          candidates[peer] &= ~candidates[cell];
        }
      }
    }
  }

  private void addEquation(Equation equation) {
    ofRules.add(factory.ofEquation(equation));
  }

  /** Returns the model that the network enforces. */
  public Model model() {
    return model;
  }

  /** Returns whether any rule speaks of a sum. */
  public boolean hasSums() {
    return !sums.isEmpty();
  }

  long[] candidates() {
    return candidates.clone();
  }

  /** Returns propagators for all that the complete houses do not say. */
  public Propagator[] beyondHouses() {
    List<Propagator> all = new ArrayList<>();
    Geometry geometry = model.geometry();
    for (int cell = 0; cell < candidates.length; cell++) {
      CellSet others = model.impliedPeers().of(cell);
      for (int house : geometry.housesOf(cell)) {
        others = geometry.isComplete(house) ? others.minus(geometry.cells(house)) : others;
      }
      if (!others.isEmpty()) {
        all.add(new PeerPropagator(cell, others.each()));
      }
    }
    all.addAll(ofRules);
    return all.toArray(new Propagator[0]);
  }
}

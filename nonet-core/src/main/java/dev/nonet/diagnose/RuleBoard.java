package dev.nonet.diagnose;

import dev.nonet.engine.propagation.PropagatorBoard;
import dev.nonet.engine.propagation.PropagatorNetwork;
import dev.nonet.model.CellSet;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** An empty grid with one rule, on which a few values at a time are placed and propagated. */
final class RuleBoard {
  /**
   * With the values of more houses than this, propagation would solve the puzzle rather than judge
   * the rule, and so tell a player which entries are wrong.
   */
  private static final int MOST_HOUSES_OF_CELLS = 2;

  private final Model model;
  private final Grid values;
  private final Checkpoint checkpoint;
  private final PropagatorBoard board;
  private final boolean isConsistent;

  RuleBoard(Puzzle empty, Grid values, Checkpoint checkpoint) {
    this.values = values;
    this.checkpoint = checkpoint;
    model = Model.prepared(empty, checkpoint);
    board = new PropagatorBoard(new PropagatorNetwork(model, checkpoint));
    isConsistent = board.propagate();
  }

  /** Returns whether no contradiction follows from the values of some cells. */
  boolean allows(int[] cells) {
    if (!isConsistent) {
      return false;
    }
    checkpoint.pass(model.cellCount());
    int mark = board.mark();
    for (int cell : cells) {
      board.restrict(cell, model.ranks().mask(values.value(cell)));
    }
    boolean isAllowed = board.propagate();
    board.undo(mark);
    return isAllowed;
  }

  /** Returns sets of filled cells that it does not allow, and from which none can be left out. */
  List<int[]> faults() {
    if (!isConsistent) {
      return List.of(new int[0]);
    }
    Set<CellSet> faults = new LinkedHashSet<>();
    for (CellSet scope : scopes()) {
      CellSet filled = scope.where(cell -> values.value(cell) != 0);
      if (scope.size() <= MOST_HOUSES_OF_CELLS * values.size() && !allows(filled.each())) {
        addFaults(filled, faults);
      }
    }
    return faults.stream().map(CellSet::each).toList();
  }

  /** A value that is at fault by itself must not hide the faults among the others. */
  private void addFaults(CellSet filled, Set<CellSet> faults) {
    CellSet alone = filled.where(cell -> !allows(new int[] {cell}));
    Arrays.stream(alone.each()).forEach(cell -> faults.add(CellSet.of(cell)));
    CellSet rest = filled.minus(alone);
    CellSet blamed = CellSet.EMPTY;
    for (int cell : rest.each()) {
      for (int other : rest.each()) {
        if (other > cell && !allows(new int[] {cell, other})) {
          faults.add(CellSet.of(cell, other));
          blamed = blamed.or(CellSet.of(cell, other));
        }
      }
    }
    CellSet needed = rest.minus(blamed);
    if (!allows(needed.each())) {
      for (int cell : needed.each()) {
        CellSet fewer = needed.minus(CellSet.of(cell));
        needed = allows(fewer.each()) ? needed : fewer;
      }
      faults.add(needed);
    }
  }

  /**
   * Returns the sets of cells whose values are judged together, such as a cage or two neighbours.
   */
  private Set<CellSet> scopes() {
    Set<CellSet> scopes = new LinkedHashSet<>();
    List<Rule> whole = new ArrayList<>();
    for (Constraint constraint : model.constraints()) {
      Rule part = constraint.rule();
      RuleShape shape = RuleTypes.of(part).shape();
      if (shape == RuleShape.GLOBAL || shape == RuleShape.CELLS || shape == RuleShape.RULES) {
        scopes.add(CellSet.of(constraint.cells()));
      } else if (whole.isEmpty() || !whole.get(whole.size() - 1).equals(part)) {
        whole.add(part);
      }
    }
    for (Rule part : whole) {
      boolean hasSeparateLines = RuleTypes.of(part).shape() == RuleShape.DEFINED_LINES;
      for (int[] cells :
          hasSeparateLines ? part.groups() : new int[][] {RuleType.cellsWithin(part)}) {
        scopes.add(CellSet.of(cells));
      }
    }
    return scopes;
  }
}

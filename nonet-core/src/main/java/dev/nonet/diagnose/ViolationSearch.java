package dev.nonet.diagnose;

import dev.nonet.model.Checkpoint;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Violation;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.solve.clues.ClueList;
import dev.nonet.solve.clues.Prober;
import dev.nonet.solve.clues.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Finds the values of a grid that break a house, a cell's candidates, or one rule by itself. */
final class ViolationSearch implements Task {
  private final ClueList clues;
  private final Puzzle puzzle;
  private final Grid grid;
  private final Prober prober;
  private final RuleContext context;
  private final List<Violation> violations = new ArrayList<>();
  private BitSet smallest = new BitSet();
  private @Nullable RuleBoard housesAlone;
  private int rulesJudged;

  ViolationSearch(ClueList clues, Grid grid, Prober prober) {
    this.clues = clues;
    this.puzzle = clues.puzzle();
    this.grid = grid;
    this.prober = prober;
    context = RuleTypes.context(puzzle);
    puzzle.layout().houses().forEach(this::findRepeats);
    if (puzzle.candidates().isPresent()) {
      findRuledOut();
    }
  }

  List<Violation> violations() {
    return violations;
  }

  /** Returns the clues of the violation that has fewest, if the grid is that of the givens. */
  BitSet smallest() {
    return smallest;
  }

  private void findRepeats(House house) {
    int[] cells = house.cells();
    int[] counts = new int[grid.size() + 1];
    for (int cell : cells) {
      counts[grid.value(cell)]++;
    }
    for (int value = 1; value < counts.length; value++) {
      if (counts[value] > 1) {
        int repeated = value;
        int[] places = Arrays.stream(cells).filter(cell -> grid.value(cell) == repeated).toArray();
        StringJoiner names = new StringJoiner(", ");
        Arrays.stream(places).forEach(cell -> names.add(puzzle.layout().cellName(cell)));
        add(puzzle.alphabet().symbol(value) + " repeats in " + house.name() + ": " + names, places);
      }
    }
  }

  private void findRuledOut() {
    for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
      int value = grid.value(cell);
      if (value != 0 && !puzzle.candidates().orElseThrow().contains(cell, value)) {
        String cause = valueAt(cell) + ", which is not among its candidates";
        add(cause, new int[] {cell}, clues.ofCandidates(cell));
      }
    }
  }

  @Override
  public boolean isFinished() {
    return rulesJudged == puzzle.rules().size();
  }

  @Override
  public void step() {
    int clue = clues.ofRule(rulesJudged);
    Rule rule = clues.rule(clue);
    List<int[]> faults = faultsAhead(clue);
    int[] plain = context.fault(rule, grid);
    for (int[] cells : faults.isEmpty() && plain.length > 0 ? List.of(plain) : faults) {
      StringJoiner found = new StringJoiner(", ", rule.description() + ", but ", "");
      Arrays.stream(cells).forEach(cell -> found.add(valueAt(cell)));
      add(
          found.setEmptyValue(rule.description() + ", which no grid can keep").toString(),
          cells,
          clue);
    }
    rulesJudged++;
  }

  /** Returns sets of filled cells that leave the rule no way to hold, though the houses could. */
  private List<int[]> faultsAhead(int clue) {
    Checkpoint checkpoint = prober.checkpoint();
    if (housesAlone == null) {
      housesAlone = new RuleBoard(clues.relaxed(new BitSet()), grid, checkpoint);
    }
    BitSet only = new BitSet();
    only.set(clue);
    prober.spendSetUp(puzzle);
    List<int[]> faults = new RuleBoard(clues.relaxed(only), grid, checkpoint).faults();
    return faults.stream().filter(housesAlone::allows).toList();
  }

  private String valueAt(int cell) {
    return puzzle.layout().cellName(cell) + " is " + puzzle.alphabet().symbol(grid.value(cell));
  }

  private void add(String message, int[] cells, int... otherClues) {
    violations.add(Violation.of(message, cells));
    BitSet involved = new BitSet();
    Arrays.stream(cells).forEach(involved::set);
    Arrays.stream(otherClues).forEach(involved::set);
    if (smallest.isEmpty() || involved.cardinality() < smallest.cardinality()) {
      smallest = involved;
    }
  }
}

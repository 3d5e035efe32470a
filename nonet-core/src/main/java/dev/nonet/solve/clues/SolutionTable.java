package dev.nonet.solve.clues;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Some solutions of a puzzle and, for each value of a cell in which they differ, which have it. */
public final class SolutionTable {
  /** Room for 1,000 solutions at 9x9. */
  private static final int MOST_VALUES = 81_000;

  private static final int LEAST_CAPACITY = 32;
  private static final int MOST_CAPACITY = 1000;

  /** The greedy choice is made from so many first values. */
  private static final int STARTS = 32;

  /** Cells that are to be given with the values of a solution. */
  record Choice(Grid solution, List<Integer> cells) {}

  private record Placement(int cell, BitSet solutions) {}

  private final List<Grid> solutions;

  /** The rarest first. */
  private final List<Placement> placements = new ArrayList<>();

  SolutionTable(List<Grid> solutions) {
    this.solutions = solutions;
    Grid first = solutions.get(0);
    for (int cell = 0; cell < first.shape().cellCount(); cell++) {
      BitSet[] byValue = new BitSet[first.size() + 1];
      for (int i = 0; i < solutions.size(); i++) {
        int value = solutions.get(i).value(cell);
        if (byValue[value] == null) {
          byValue[value] = new BitSet();
          placements.add(new Placement(cell, byValue[value]));
        }
        byValue[value].set(i);
      }
    }
    placements.removeIf(placement -> placement.solutions.cardinality() == solutions.size());
    placements.sort(Comparator.comparingInt(placement -> placement.solutions.cardinality()));
  }

  /** Returns how many solutions of a puzzle are worth listing. */
  public static int capacity(Puzzle puzzle) {
    int fitting = MOST_VALUES / puzzle.layout().cellCount();
    return Math.max(LEAST_CAPACITY, Math.min(MOST_CAPACITY, fitting));
  }

  /** Returns the value that the fewest solutions have. There must be two solutions or more. */
  Choice rarest() {
    Placement rarest = placements.get(0);
    return new Choice(solutions.get(rarest.solutions.nextSetBit(0)), List.of(rarest.cell));
  }

  /** Returns few values that only one of the solutions has together. */
  Choice fewThatLeaveOne() {
    if (placements.isEmpty()) {
      return new Choice(solutions.get(0), List.of());
    }
    Choice best = greedyFrom(placements.get(0));
    for (int i = 1; i < Math.min(STARTS, placements.size()) && best.cells.size() > 2; i++) {
      Choice other = greedyFrom(placements.get(i));
      best = other.cells.size() < best.cells.size() ? other : best;
    }
    return best;
  }

  private Choice greedyFrom(Placement start) {
    List<Integer> cells = new ArrayList<>(List.of(start.cell));
    BitSet left = start.solutions;
    while (left.cardinality() > 1) {
      BitSet fewest = left;
      int chosen = start.cell;
      for (Placement placement : placements) {
        BitSet both = (BitSet) left.clone();
        both.and(placement.solutions);
        if (!both.isEmpty() && both.cardinality() < fewest.cardinality()) {
          fewest = both;
          chosen = placement.cell;
        }
      }
      cells.add(chosen);
      left = fewest;
    }
    return new Choice(solutions.get(left.nextSetBit(0)), cells);
  }
}

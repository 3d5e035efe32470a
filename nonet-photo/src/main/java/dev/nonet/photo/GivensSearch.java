package dev.nonet.photo;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Finds the likeliest reading of the givens that has exactly one solution. */
final class GivensSearch {
  /** Another reading of one cell. Its cost is the log of how much less likely it is. */
  private record Change(int cell, int value, double cost) {}

  /** Some changes, as rising indices of the list of all. */
  private record Trial(List<Integer> changes, double cost) {}

  /** A cell is clearly read, and never changed, if no other reading is a 500th as likely. */
  private static final double MOST_COST_OF_CHANGE = Math.log(500);

  private static final double MOST_COST_OF_TRIAL = 2 * MOST_COST_OF_CHANGE;

  /** Divided by the cube of the size, it gives the readings to try: about 800 of a 9x9. */
  private static final int EFFORT = 600_000;

  /** Work and not time, so that a picture reads the same on every machine. */
  private static final Solver SOLVER = Solver.create().withLimits(Limits.NONE.withWork(20_000));

  private GivensSearch() {}

  static Result solve(Layout layout, int[] givens) {
    return SOLVER.solve(Puzzle.of(layout, Grid.of(givens)));
  }

  /**
   * Returns those givens, or if there are none, the likeliest for each cell.
   *
   * @param shares for each cell, the probability that it has no given, and of each value
   */
  static int[] settle(Layout layout, double[][] shares) {
    int[] likeliest = new int[shares.length];
    List<Change> changes = new ArrayList<>();
    for (int cell = 0; cell < shares.length; cell++) {
      double[] own = shares[cell];
      for (int value = 0; value < own.length; value++) {
        likeliest[cell] = own[value] > own[likeliest[cell]] ? value : likeliest[cell];
      }
      for (int value = 0; value < own.length; value++) {
        double cost = Math.log(own[likeliest[cell]] / own[value]);
        if (value != likeliest[cell] && cost < MOST_COST_OF_CHANGE) {
          changes.add(new Change(cell, value, cost));
        }
      }
    }
    changes.sort(Comparator.comparingDouble(Change::cost));
    Queue<Trial> trials = new PriorityQueue<>(Comparator.comparingDouble(Trial::cost));
    trials.add(new Trial(List.of(), 0));
    for (int left = EFFORT / shares.length / layout.size(); left > 0 && !trials.isEmpty(); left--) {
      Trial trial = trials.remove();
      int[] givens = likeliest.clone();
      trial.changes.stream()
          .map(changes::get)
          .forEach(change -> givens[change.cell] = change.value);
      if (solve(layout, givens).verdict() == Verdict.UNIQUE) {
        return givens;
      }
      addSuccessors(trial, changes, trials);
    }
    return likeliest;
  }

  /** Adds the next change, beside the last one and in its place. That reaches each set once. */
  private static void addSuccessors(Trial trial, List<Change> changes, Queue<Trial> trials) {
    int count = trial.changes.size();
    int next = count == 0 ? 0 : trial.changes.get(count - 1) + 1;
    for (int kept = Math.max(0, count - 1); kept <= count && next < changes.size(); kept++) {
      List<Integer> chosen = new ArrayList<>(trial.changes.subList(0, kept));
      chosen.add(next);
      double cost = chosen.stream().mapToDouble(index -> changes.get(index).cost).sum();
      if (cost < MOST_COST_OF_TRIAL) {
        trials.add(new Trial(chosen, cost));
      }
    }
  }
}

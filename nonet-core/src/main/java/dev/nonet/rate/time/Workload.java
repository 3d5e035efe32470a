package dev.nonet.rate.time;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SeededRandom;
import dev.nonet.logic.board.Board;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.scale.PathRating;
import dev.nonet.rate.scale.PathStep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle asks of a player. The time is a weighted sum of these four terms.
 *
 * @param cells the cells to fill
 * @param care those cells times the logarithm of ER: people go slower throughout a harder puzzle
 * @param search the open cells for each single on offer, summed over a solve
 * @param steps the sum of the ratings of the steps that are needed when no single is left
 */
public record Workload(double cells, double care, double search, double steps) {
  /** A larger grid evens out chance within one solve, and so needs fewer. */
  private static final int MOVES_TO_SIMULATE = 4000;

  /**
   * Returns the mean over seeded solves by a {@link SimulatedPlayer}, or null if the budget ends.
   *
   * @param path the rater's steps, which must reach the solution
   */
  public static @Nullable Workload of(Puzzle puzzle, PathRating path, SearchBudget budget) {
    List<PathStep> steps = path.steps();
    int[] placements =
        steps.stream().filter(PathStep::isPlacement).mapToInt(step -> step.literals()[0]).toArray();
    if (placements.length == 0) {
      return new Workload(0, 0, 0, 0);
    }
    Board start = Board.of(Position.of(puzzle), true);
    int solves = 1 + MOVES_TO_SIMULATE / placements.length;
    double search = 0;
    double stepTenths = 0;
    for (int solve = 0; solve < solves; solve++) {
      SimulatedPlayer player =
          new SimulatedPlayer(start, placements, steps, new SeededRandom(0, solve));
      for (int move = 0; move < placements.length; move++) {
        if (!budget.spend(1)) {
          return null;
        }
        player.move();
      }
      search += player.search();
      stepTenths += player.stepTenths();
    }
    int cells = placements.length;
    return new Workload(
        cells, cells * StrictMath.log(path.er() / 10.0), search / solves, stepTenths / 10 / solves);
  }

  /** Returns the terms in the order of their declaration. */
  public double[] terms() {
    return new double[] {cells, care, search, steps};
  }
}

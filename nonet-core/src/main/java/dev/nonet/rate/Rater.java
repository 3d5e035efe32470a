package dev.nonet.rate;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.scale.ExtendedScale;
import dev.nonet.rate.scale.PathRating;
import dev.nonet.rate.scale.ScaleSolver;
import dev.nonet.rate.time.Workload;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.Objects;

/**
 * Rates puzzles as Sudoku Explainer 1.2.1 does. Other sizes and layouts get the same techniques,
 * which extends that scale, and a puzzle with rules gets an {@linkplain Rating#isEstimated
 * estimate} from the steps of its explanation. A puzzle always gets the same rating. Immutable and
 * thread-safe.
 *
 * <pre>{@code
 * Rating rating = Rater.create().rate(puzzle);
 * if (rating.isRated()) {
 *   System.out.println(rating + " " + rating.level()); // 7.2/1.2/1.2 expert
 * }
 * }</pre>
 */
public final class Rater {
  private final Limits limits;
  private final int ceiling;
  private final boolean estimatesMinutes;

  private Rater(Limits limits, int ceiling, boolean estimatesMinutes) {
    this.limits = Objects.requireNonNull(limits);
    this.ceiling = ceiling;
    this.estimatesMinutes = estimatesMinutes;
  }

  /** Returns a rater with no limits and no ceiling. */
  public static Rater create() {
    return new Rater(Limits.NONE, Integer.MAX_VALUE, false);
  }

  /** Returns this rater with other limits, which count afresh for each puzzle. */
  public Rater withLimits(Limits limits) {
    return new Rater(limits, ceiling, estimatesMinutes);
  }

  /**
   * Returns this rater giving up on a puzzle as soon as its ER exceeds so many tenths.
   *
   * @throws IllegalArgumentException if they are negative
   */
  public Rater withCeiling(int tenths) {
    if (tenths < 0) {
      throw new IllegalArgumentException("a ceiling cannot be negative: " + tenths);
    }
    return new Rater(limits, tenths, estimatesMinutes);
  }

  /** Returns this rater also estimating {@linkplain Rating#minutes a typical player's time}. */
  public Rater withMinutes() {
    return new Rater(limits, ceiling, true);
  }

  /** Rates a puzzle, if it has exactly one solution. */
  public Rating rate(Puzzle puzzle) {
    SearchBudget budget = new SearchBudget(limits);
    Result result = Solver.create().withLimits(limits).solve(puzzle);
    PathRating path = new PathRating();
    Stop stop;
    if (result.verdict() != Verdict.UNIQUE) {
      stop = result.stop();
    } else if (puzzle.rules().isEmpty()) {
      stop = ScaleSolver.solve(Board.of(Position.of(puzzle), true), ceiling, budget, path);
    } else {
      stop = ExtendedScale.solve(puzzle, ceiling, limits, budget, path);
    }
    Workload workload = null;
    if (estimatesMinutes && result.verdict() == Verdict.UNIQUE && stop == Stop.FINISHED) {
      workload = Workload.of(puzzle, path, budget);
      stop = Objects.requireNonNullElse(budget.stop(), stop);
    }
    return new Rating(puzzle, result, stop, ceiling, path, workload);
  }
}

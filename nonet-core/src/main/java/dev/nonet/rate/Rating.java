package dev.nonet.rate;

import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.scale.PathRating;
import dev.nonet.rate.time.TimeModel;
import dev.nonet.rate.time.Workload;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How hard a puzzle is, or why that is not known. Ratings are whole tenths: 72 stands for 7.2.
 * Immutable.
 */
public final class Rating {
  private final Puzzle puzzle;
  private final Result solverResult;
  private final Stop stop;
  private final int ceiling;
  private final PathRating path;
  private final @Nullable Workload workload;

  Rating(
      Puzzle puzzle,
      Result solverResult,
      Stop stop,
      int ceiling,
      PathRating path,
      @Nullable Workload workload) {
    this.puzzle = puzzle;
    this.solverResult = solverResult;
    this.stop = stop;
    this.ceiling = ceiling;
    this.path = path;
    this.workload = workload;
  }

  /** Returns whether the puzzle has one solution, and the scale's techniques reached it. */
  public boolean isRated() {
    return solverResult.verdict() == Verdict.UNIQUE && stop == Stop.FINISHED;
  }

  /** Returns whether the puzzle has one solution, and is harder than the rater's ceiling. */
  public boolean isAboveCeiling() {
    return solverResult.verdict() == Verdict.UNIQUE && stop == Stop.ENOUGH;
  }

  /**
   * Returns whether the puzzle has rules or an irregular layout. Its numbers are then an extension
   * of the scale, and a later release may revise them.
   */
  public boolean isEstimated() {
    return !puzzle.rules().isEmpty() || !puzzle.layout().isRegular();
  }

  /**
   * Returns what is known of ER, whether the puzzle is rated or not. That is ER itself if it is; a
   * tenth more than a ceiling that it is above; the hardest step so far if a limit was reached; and
   * no less than {@link Level#EXTREME} if the techniques cannot finish it. It is 0 if no step was
   * taken, as in a puzzle that is not unique.
   */
  public int erAtLeast() {
    if (isAboveCeiling()) {
      return ceiling + 1;
    }
    return stop == Stop.STUCK ? Math.max(path.er(), Level.EXTREME.lowest()) : path.er();
  }

  /**
   * Returns a typical player's time, if the puzzle is rated and the rater was {@linkplain
   * Rater#withMinutes asked for that}. It is an estimate, which a later release may revise.
   */
  public OptionalDouble minutes() {
    return workload == null
        ? OptionalDouble.empty()
        : OptionalDouble.of(TimeModel.minutes(workload));
  }

  /**
   * Returns whether there are {@link #minutes} for a puzzle unlike those on which people were
   * timed: classic 9x9s with 23 to 33 givens and an ER up to 7.2.
   */
  public boolean isTimeExtrapolated() {
    return workload != null && !TimeModel.covers(puzzle, path.er());
  }

  /** Returns what the solver found, which says why a puzzle is not unique. */
  public Result solverResult() {
    return solverResult;
  }

  /** Returns why the work ended. {@link Stop#STUCK} means that the puzzle is beyond the scale. */
  public Stop stop() {
    return stop;
  }

  /** Returns the number of givens. */
  public int clueCount() {
    return puzzle.givens().filledCount();
  }

  /**
   * Returns ER, the rating of the hardest step; 0 for a grid that is already full.
   *
   * @throws IllegalStateException unless the puzzle {@link #isRated is rated}, as do all that
   *     follow
   */
  public int er() {
    return rated().er();
  }

  /** Returns EP, the rating of the hardest step up to and including the first placement. */
  public int ep() {
    return rated().ep();
  }

  /** Returns ED, the rating of the first step. */
  public int ed() {
    return rated().ed();
  }

  /** Returns the level of its ER. */
  public Level level() {
    return Level.of(er());
  }

  /** Returns how often the scale's path uses each technique, easiest first. */
  public Map<Technique, Integer> techniques() {
    return rated().uses();
  }

  private PathRating rated() {
    if (!isRated()) {
      throw new IllegalStateException("the puzzle is " + this);
    }
    return path;
  }

  /**
   * Returns a rating as it is written: 72 gives {@code 7.2}.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public static String format(int tenths) {
    if (tenths < 0) {
      throw new IllegalArgumentException("a rating cannot be negative: " + tenths);
    }
    return tenths / 10 + "." + tenths % 10;
  }

  /** Returns ER, EP and ED as the forums write them, such as {@code 7.2/1.2/1.2}. */
  @Override
  public String toString() {
    return isRated()
        ? format(er()) + "/" + format(ep()) + "/" + format(ed())
        : "not rated (" + solverResult.verdict() + ", " + stop + ")";
  }
}

package dev.nonet.rate;

import dev.nonet.logic.Technique;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.scale.PathRating;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How hard a puzzle is, or why that is not known. Ratings are whole tenths: 72 stands for 7.2.
 * Immutable.
 */
public final class Rating {
  private final Result solverResult;
  private final Stop stop;
  private final int clueCount;
  private final PathRating path;

  Rating(Result solverResult, Stop stop, int clueCount, PathRating path) {
    this.solverResult = solverResult;
    this.stop = stop;
    this.clueCount = clueCount;
    this.path = path;
  }

  /** Returns whether the puzzle has one solution, and the scale's techniques reached it. */
  public boolean isRated() {
    return solverResult.verdict() == Verdict.UNIQUE && stop == Stop.FINISHED;
  }

  /** Returns whether the puzzle has one solution, and is harder than the rater's ceiling. */
  public boolean isAboveCeiling() {
    return solverResult.verdict() == Verdict.UNIQUE && stop == Stop.ENOUGH;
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
    return clueCount;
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
    Map<Technique, Integer> uses = new LinkedHashMap<>();
    rated()
        .uses()
        .forEach(
            (technique, count) ->
                uses.put(Technique.byId(TechniqueId.idOf(technique)).orElseThrow(), count));
    return Collections.unmodifiableMap(uses);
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

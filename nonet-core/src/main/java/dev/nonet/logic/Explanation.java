package dev.nonet.logic;

import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The steps from a position towards the solution, each building on those before it. Immutable. */
public final class Explanation {
  private final PositionReview review;
  private final List<Step> steps;
  private final Stop stop;
  private final boolean isBrief;
  private final @Nullable Reveal reveal;

  Explanation(
      PositionReview review,
      List<Step> steps,
      Stop stop,
      @Nullable Reveal reveal,
      boolean isBrief) {
    this.isBrief = isBrief;
    this.review = review;
    this.steps = List.copyOf(steps);
    this.stop = stop;
    this.reveal = reveal;
  }

  /** Returns whether the steps fill the grid. */
  public boolean isSolved() {
    return review.canGoOn() && stop == Stop.FINISHED;
  }

  /** Returns why the steps end: {@link Stop#STUCK} if none of the techniques applies. */
  public Stop stop() {
    return stop;
  }

  /**
   * Returns whether unused eliminations were left out: that was asked for, and no limit was
   * reached.
   */
  public boolean isBrief() {
    return isBrief;
  }

  /** Returns what the solver found. A puzzle without a solution gets no steps. */
  public Result solverResult() {
    return review.result();
  }

  /** Returns the player's mistakes, which are undone before the first step. */
  public List<Mistake> mistakes() {
    return review.mistakes();
  }

  /** Returns the position before the first step, with every candidate marked. */
  public Position start() {
    return review.marked();
  }

  /** Returns the steps in order. {@link Step#applyTo} gives the positions between them. */
  public List<Step> steps() {
    return steps;
  }

  /** Returns a cell's value to offer where the steps end too soon, if a solution was found. */
  public Optional<Reveal> reveal() {
    return Optional.ofNullable(reveal);
  }

  /** Returns how often each technique is used, easiest first. */
  public Map<Technique, Integer> techniques() {
    Map<Technique, Integer> uses = new TreeMap<>(Comparator.comparing(Technique::key));
    for (Step step : steps) {
      uses.merge(step.technique(), 1, Integer::sum);
    }
    return Collections.unmodifiableMap(uses);
  }

  @Override
  public String toString() {
    return steps.size() + " steps, " + stop;
  }
}

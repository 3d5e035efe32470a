package dev.nonet.logic;

import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Help for a player: the mistakes if there are any, and otherwise what to do next. Immutable. */
public final class Hint {
  private final PositionReview review;
  private final List<Step> steps;
  private final Stop stop;
  private final boolean path;
  private final @Nullable Reveal reveal;

  Hint(PositionReview review, List<Step> steps, Stop stop, boolean path, @Nullable Reveal reveal) {
    this.review = review;
    this.steps = List.copyOf(steps);
    this.stop = stop;
    this.path = path;
    this.reveal = reveal;
  }

  /** Returns the mistakes, wrong entries first. If there are any, there are no steps. */
  public List<Mistake> mistakes() {
    return review.mistakes();
  }

  /** Returns steps of which any one can be taken now, easiest first, unless it {@link #isPath}. */
  public List<Step> steps() {
    return steps;
  }

  /**
   * Returns whether each step builds on those before it, and the last fills a cell. That is so in a
   * hint {@linkplain Explainer#hint(Position, int) for a cell} or {@linkplain
   * Explainer#withPartialMarks with partial marks}.
   */
  public boolean isPath() {
    return path;
  }

  /** Returns a cell's value to offer in place of a step, if none was found and a solution was. */
  public Optional<Reveal> reveal() {
    return Optional.ofNullable(reveal);
  }

  /** Returns why the search ended: {@link Stop#STUCK} if none of the techniques applies. */
  public Stop stop() {
    return stop;
  }

  /** Returns what the solver found. A puzzle without a solution gets no steps. */
  public Result solverResult() {
    return review.result();
  }

  /** Returns the position that the steps speak of, with every candidate marked and no mistake. */
  public Position start() {
    return review.marked();
  }

  /**
   * Returns the first mistake or step in English, or else why there is none.
   *
   * @param degree 1 says where to look, 2 adds what to look for, and 3 gives the move
   * @throws IllegalArgumentException for any other degree
   */
  public String text(int degree) {
    if (degree < 1 || degree > 3) {
      throw new IllegalArgumentException("a hint has the degree 1, 2 or 3, not " + degree);
    }
    if (!mistakes().isEmpty()) {
      return about(mistakes().get(0), degree);
    }
    if (!steps.isEmpty()) {
      return about(steps.get(0), degree);
    }
    if (stop.isCutShort()) {
      return path
          ? "No way to a digit was found within the limits."
          : "No step was found within the limits.";
    }
    if (stop == Stop.STUCK) {
      return path
          ? "The techniques do not lead to a digit here."
          : "None of the techniques gives a step here.";
    }
    if (!review.canGoOn()) {
      return "The puzzle has no solution.";
    }
    return review.board().isFull() ? "The puzzle is solved." : "That cell is already filled.";
  }

  private static String about(Mistake mistake, int degree) {
    return switch (degree) {
      case 1 -> "There is a mistake in " + mistake.area() + ".";
      case 2 ->
          (mistake.isEntry()
              ? "An entry in " + mistake.area() + " is wrong."
              : "A candidate in " + mistake.area() + " was wrongly erased.");
      default -> mistake.text();
    };
  }

  private static String about(Step step, int degree) {
    Technique technique = step.technique();
    return switch (degree) {
      case 1 -> step.where();
      case 2 -> step.where() + " " + technique.name() + ": " + technique.definition();
      default -> step.toString();
    };
  }

  @Override
  public String toString() {
    return text(3);
  }
}

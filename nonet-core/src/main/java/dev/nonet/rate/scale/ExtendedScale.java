package dev.nonet.rate.scale;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Step;
import dev.nonet.logic.Technique;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The scale has no steps for rules, so a puzzle with rules goes by those of its explanation, unless
 * the {@link PlainRulePath} solves it.
 */
public final class ExtendedScale {
  private ExtendedScale() {}

  /**
   * Adds the steps for a unique puzzle to a path, and returns why they end.
   *
   * @param ceiling the rating in tenths above which to give up, with {@link Stop#ENOUGH}
   * @param budget the time that is left of the limits
   */
  public static Stop solve(
      Puzzle puzzle, int ceiling, Limits limits, SearchBudget budget, PathRating path) {
    List<PathStep> plain = ceiling < PlainRulePath.RATING ? null : PlainRulePath.of(puzzle, budget);
    if (plain != null) {
      plain.forEach(path::add);
      return Stop.FINISHED;
    }
    Explanation explanation =
        Explainer.create()
            .withLimits(limits.withCancellation(() -> !budget.poll()))
            .withTechniques(techniquesUpTo(ceiling))
            .explain(Position.of(puzzle));
    Stop stop = explanation.stop();
    List<Step> steps = explanation.steps();
    // The last find of a search that was cut short may be harder than it needs to be.
    int certain = stop.isCutShort() ? steps.size() - 1 : steps.size();
    for (int i = 0; i < certain; i++) {
      Step step = steps.get(i);
      if (step.rating() > ceiling) {
        return Stop.ENOUGH;
      }
      path.add(new PathStep(step.technique(), step.rating(), literals(step)));
    }
    if (stop.isCutShort()) {
      return Objects.requireNonNullElse(budget.stop(), stop);
    }
    return stop == Stop.STUCK && ceiling != Integer.MAX_VALUE ? Stop.ENOUGH : stop;
  }

  /** A candidate's value is a rank, from 1, and a literal's digit counts from 0. */
  private static int[] literals(Step step) {
    return IntStream.concat(
            step.placements().stream().mapToInt(it -> Literal.on(it.cell(), it.value() - 1)),
            step.eliminations().stream().mapToInt(it -> Literal.off(it.cell(), it.value() - 1)))
        .toArray();
  }

  private static List<Technique> techniquesUpTo(int ceiling) {
    return Arrays.stream(TechniqueId.values())
        .filter(technique -> technique.rating() <= ceiling && technique.isUsual())
        .map(PathRating::published)
        .toList();
  }
}

package dev.nonet.generate;

import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Step;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How hard a unique puzzle is, as far as it was worth finding out.
 *
 * @param tenths the rating of its hardest step, or {@link #ABOVE_CEILING}
 * @param rating the rater's result, if that is exact
 */
record Difficulty(int tenths, @Nullable Rating rating) {
  static final int ABOVE_CEILING = Integer.MAX_VALUE;

  /** The rater's scale has no cages, so a killer goes by the hardest step of its explanation. */
  static Difficulty of(Puzzle puzzle, int ceiling, Limits limits) {
    if (puzzle.rules().isEmpty()) {
      Rating rating = Rater.create().withLimits(limits).withCeiling(ceiling).rate(puzzle);
      return rating.isRated()
          ? new Difficulty(rating.er(), rating)
          : new Difficulty(ABOVE_CEILING, null);
    }
    Explanation path = explain(puzzle, ceiling, List.of(), limits);
    int hardest = hardestStep(path);
    return new Difficulty(path.isSolved() && hardest <= ceiling ? hardest : ABOVE_CEILING, null);
  }

  /** Explains with the usual techniques up to a rating, and with some more. */
  static Explanation explain(Puzzle puzzle, int ceiling, List<Technique> more, Limits limits) {
    List<Technique> allowed =
        Technique.all().stream()
            .filter(it -> (it.rating() <= ceiling && !isOnRequest(it)) || more.contains(it))
            .toList();
    return Explainer.create()
        .withLimits(limits)
        .withTechniques(allowed)
        .explain(Position.of(puzzle));
  }

  static int hardestStep(Explanation path) {
    return path.steps().stream().mapToInt(Step::rating).max().orElse(0);
  }

  /** An explainer uses the direct techniques and complex fish only if it is asked for them. */
  static boolean isOnRequest(Technique technique) {
    return technique.id().startsWith("direct-") || technique.family().equals("complex-fish");
  }

  Level level() {
    return Level.all().stream()
        .filter(level -> tenths <= level.highest())
        .findFirst()
        .orElseThrow();
  }
}

package dev.nonet.generate;

import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Step;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tests a choice of clues against the settings, cheapest test first. */
final class ClueSetEvaluator {
  /**
   * How far a choice of clues is from what is wanted.
   *
   * @param distance 0 if it will do
   * @param isTooHard whether another clue might mend it
   */
  record Evaluation(int distance, boolean isTooHard, @Nullable Rating rating) {}

  /** A wrong number of clues outweighs any rating. */
  private static final int DISTANCE_OF_A_CLUE = 1000;

  /**
   * A clue stays if the uniqueness check without it needs more work. That keeps large grids quick.
   */
  private static final int WORK_FOR_A_PROOF = 2000;

  private static final Evaluation TOO_HARD = new Evaluation(1, true, null);

  private final GeneratorSettings settings;
  private final Limits limits;
  private final Solver solver;

  ClueSetEvaluator(GeneratorSettings settings, Limits limits) {
    this.settings = settings;
    this.limits = limits;
    boolean isThorough = settings.minimal || settings.isClassic();
    this.solver =
        Solver.create().withLimits(isThorough ? limits : limits.withWork(WORK_FOR_A_PROOF));
  }

  /** Returns whether the draft may stay without the clues that were last taken. */
  boolean approves(ClueSet draft) {
    Puzzle puzzle = draft.puzzle();
    if (!staysUnique(puzzle, draft.solved, draft.lastTaken())) {
      return false;
    }
    // With all spare clues removed, a large grid or a killer is nearly always far harder than any
    // level.
    boolean checksLevel =
        !settings.isClassic()
            && !settings.minimal
            && settings.highestRating != GeneratorSettings.NO_BOUND;
    return !checksLevel || rate(puzzle, settings.highestRating).isRated();
  }

  private Rating rate(Puzzle puzzle, int ceiling) {
    return Rater.create().withLimits(limits).withCeiling(ceiling).rate(puzzle);
  }

  boolean isUnique(Puzzle puzzle) {
    return solver.count(puzzle, 2).verdict() == Verdict.UNIQUE;
  }

  /** It was unique with these cells given, so any other solution must differ in one of them. */
  private boolean staysUnique(Puzzle puzzle, SolvedLayout solved, int... taken) {
    if (settings.isClassic() || taken.length > 1) {
      return isUnique(puzzle);
    }
    int was = solved.solution().value(taken[0]);
    Candidates others =
        Candidates.of(puzzle.layout().size(), (cell, value) -> cell != taken[0] || value != was);
    return solver.count(puzzle.withCandidates(others), 1).verdict() == Verdict.NONE;
  }

  Evaluation evaluate(ClueSet draft) {
    int surplus = draft.clueCount() - Math.min(settings.mostClues, settings.layout.cellCount() - 1);
    if (surplus <= 0 && settings.minimal) {
      surplus = spareClues(draft);
    }
    if (surplus > 0) {
      return new Evaluation(DISTANCE_OF_A_CLUE * surplus, false, null);
    }
    Evaluation evaluation =
        settings.boundsRating() ? evaluateRating(draft.puzzle()) : new Evaluation(0, false, null);
    return evaluation.distance() > 0 || settings.techniques.isEmpty()
        ? evaluation
        : evaluateTechniques(draft.puzzle(), evaluation.rating());
  }

  /** Digging leaves none, unless a symmetry or a least number of clues held it back. */
  private int spareClues(ClueSet draft) {
    if (settings.symmetry == Symmetry.NONE && draft.clueCount() > settings.fewestClues) {
      return 0;
    }
    Puzzle puzzle = draft.puzzle();
    return (int)
        IntStream.range(0, settings.layout.cellCount())
            .filter(cell -> puzzle.givens().value(cell) != 0)
            .filter(
                cell ->
                    staysUnique(
                        puzzle.withGivens(puzzle.givens().with(cell, 0)), draft.solved, cell))
            .count();
  }

  private Evaluation evaluateRating(Puzzle puzzle) {
    // How extreme a puzzle is takes far longer to learn than that it is.
    boolean anyHarderWillDo =
        settings.highestRating == GeneratorSettings.NO_BOUND
            && settings.lowestRating >= Level.EXTREME.lowest();
    Rating rating =
        rate(puzzle, anyHarderWillDo ? settings.lowestRating - 1 : settings.highestRating);
    if (!rating.isRated() && !anyHarderWillDo) {
      return TOO_HARD;
    }
    return new Evaluation(
        2 * Math.max(0, settings.lowestRating - rating.erAtLeast()), false, rating);
  }

  private Evaluation evaluateTechniques(Puzzle puzzle, @Nullable Rating rating) {
    List<Technique> wanted = settings.techniques;
    int hardest = wanted.stream().mapToInt(Technique::rating).max().orElseThrow();
    List<Technique> more =
        wanted.stream().noneMatch(ClueSetEvaluator::isUsual) ? wanted : List.of();
    int ceiling = settings.boundsRating() ? GeneratorSettings.NO_BOUND : hardest;
    Explanation path = explain(puzzle, ceiling, more);
    if (!path.isSolved()) {
      return TOO_HARD;
    }
    // With every technique at hand, a harder pattern may take the place of a long chain.
    if (usesOne(path)
        && (ceiling == GeneratorSettings.NO_BOUND
            || usesOne(explain(puzzle, GeneratorSettings.NO_BOUND, more)))) {
      return new Evaluation(0, false, rating);
    }
    int hardestUsed = path.steps().stream().mapToInt(Step::rating).max().orElse(0);
    return new Evaluation(2 + Math.max(0, hardest - hardestUsed) / 10, false, rating);
  }

  /** Explains with the usual techniques up to a rating, and with some more. */
  private Explanation explain(Puzzle puzzle, int ceiling, List<Technique> more) {
    List<Technique> allowed =
        Technique.all().stream()
            .filter(it -> (it.rating() <= ceiling && isUsual(it)) || more.contains(it))
            .toList();
    return Explainer.create()
        .withLimits(limits)
        .withTechniques(allowed)
        .explain(Position.of(puzzle));
  }

  /** An explainer uses the direct techniques and complex fish only if it is asked for them. */
  private static boolean isUsual(Technique technique) {
    return !technique.id().startsWith("direct-") && !technique.family().equals("complex-fish");
  }

  private boolean usesOne(Explanation path) {
    return settings.techniques.stream().anyMatch(path.techniques()::containsKey);
  }
}

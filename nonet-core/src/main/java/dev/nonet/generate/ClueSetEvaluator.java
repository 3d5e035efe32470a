package dev.nonet.generate;

import dev.nonet.logic.Explanation;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.Level;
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
  record Evaluation(int distance, boolean isTooHard, @Nullable Difficulty difficulty) {}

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
    return !checksLevel
        || Difficulty.of(puzzle, settings.highestRating, limits).tenths()
            != Difficulty.ABOVE_CEILING;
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
        : evaluateTechniques(draft.puzzle(), evaluation.difficulty());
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
    Difficulty difficulty =
        Difficulty.of(
            puzzle, anyHarderWillDo ? settings.lowestRating - 1 : settings.highestRating, limits);
    if (difficulty.tenths() == Difficulty.ABOVE_CEILING && !anyHarderWillDo) {
      return TOO_HARD;
    }
    return new Evaluation(
        2 * Math.max(0, settings.lowestRating - difficulty.tenths()), false, difficulty);
  }

  private Evaluation evaluateTechniques(Puzzle puzzle, @Nullable Difficulty difficulty) {
    List<Technique> wanted = settings.techniques;
    int hardest = wanted.stream().mapToInt(Technique::rating).max().orElseThrow();
    List<Technique> direct = wanted.stream().allMatch(Difficulty::isOnRequest) ? wanted : List.of();
    int ceiling = settings.boundsRating() ? GeneratorSettings.NO_BOUND : hardest;
    Explanation path = Difficulty.explain(puzzle, ceiling, direct, limits);
    if (!path.isSolved()) {
      return TOO_HARD;
    }
    // With every technique at hand, a harder pattern may take the place of a long chain.
    if (usesOne(path)
        && (ceiling == GeneratorSettings.NO_BOUND
            || usesOne(Difficulty.explain(puzzle, GeneratorSettings.NO_BOUND, direct, limits)))) {
      return new Evaluation(0, false, difficulty);
    }
    return new Evaluation(
        2 + Math.max(0, hardest - Difficulty.hardestStep(path)) / 10, false, difficulty);
  }

  private boolean usesOne(Explanation path) {
    return settings.techniques.stream().anyMatch(path.techniques()::containsKey);
  }
}

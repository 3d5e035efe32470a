package dev.nonet.generate;

import dev.nonet.engine.bands.BandSearch;
import dev.nonet.model.GridSymmetry;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.LocalRuleType;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tests a choice of clues against the settings, cheapest test first. */
final class ClueSetEvaluator {

  /** A wrong number of clues, or a variant that is not needed, outweighs any rating. */
  private static final int DISTANCE_OF_A_CLUE = 1000;

  /**
   * A clue stays if the uniqueness check without it needs more work. That keeps large grids quick.
   */
  private static final int WORK_FOR_A_PROOF = 2000;

  private final GeneratorSettings settings;
  final RatingBand band;
  private final Limits limits;
  private final Solver solver;
  private final BandSearch bands;
  private @Nullable Puzzle lastRated;
  private @Nullable Rating lastRating;

  ClueSetEvaluator(GeneratorSettings settings, RatingBand band, BandSearch bands, Limits limits) {
    this.settings = settings;
    this.band = band;
    this.bands = bands;
    this.limits = limits;
    boolean isThorough = settings.minimal || settings.isClassic;
    this.solver =
        Solver.create().withLimits(isThorough ? limits : limits.withWork(WORK_FOR_A_PROOF));
  }

  /**
   * Returns the rating above which digging must not go. With all spare clues removed, a large grid
   * or a killer is nearly always far harder than any level.
   */
  int digCeiling() {
    return settings.isClassic || settings.minimal ? GeneratorSettings.NO_BOUND : band.highest();
  }

  /** Returns whether the puzzle is still unique without the clues that were last taken. */
  boolean staysUnique(ClueSet clues) {
    // The solver would prepare a new search for each of these many questions.
    if (settings.isClassic && bands.search(clues.givens, 2, null)) {
      return bands.count() == 1;
    }
    return staysUnique(clues.puzzle(), clues.solved.solution(), clues.lastTaken());
  }

  /** It was unique with these cells given, so any other solution must differ in one of them. */
  private boolean staysUnique(Puzzle puzzle, Grid solution, int... taken) {
    if (settings.isClassic || taken.length > 1 || puzzle.candidates().isPresent()) {
      return isUnique(puzzle);
    }
    int was = solution.value(taken[0]);
    Candidates others =
        Candidates.of(solution.shape(), (cell, value) -> cell != taken[0] || value != was);
    return solver.count(puzzle.withCandidates(others), 1).verdict() == Verdict.NONE;
  }

  boolean isUnique(Puzzle puzzle) {
    return solver.count(puzzle, 2).verdict() == Verdict.UNIQUE;
  }

  /** Counts solutions up to a limit, which it also returns if the count takes too much work. */
  long count(Puzzle puzzle, long limit) {
    Result result = solver.count(puzzle, limit);
    return result.stop().isCutShort() ? limit : result.count();
  }

  @Nullable Grid anySolution(Puzzle puzzle) {
    return solver.solveFirst(puzzle).solution().orElse(null);
  }

  /** Rates a puzzle up to a ceiling. The last that a dig accepts need not be rated again. */
  Rating rate(Puzzle puzzle, int ceiling) {
    if (lastRating != null && lastRating.er() <= ceiling && puzzle.equals(lastRated)) {
      return lastRating;
    }
    Rating rating = Rater.create().withLimits(limits).withCeiling(ceiling).rate(puzzle);
    if (rating.isRated()) {
      lastRated = puzzle;
      lastRating = rating;
    }
    return rating;
  }

  Evaluation evaluate(ClueSet clues) {
    // Digging leaves no spare clue, unless a symmetry or a least number of clues held it back.
    boolean isMinimal =
        settings.symmetry == GridSymmetry.NONE && clues.clueCount() > settings.fewestClues;
    return evaluate(withoutIdleRules(clues.puzzle()), clues.solved.solution(), isMinimal);
  }

  /** Evaluates a unique puzzle. */
  Evaluation evaluate(Puzzle puzzle, Grid solution, boolean isKnownToBeMinimal) {
    int most = Math.min(settings.mostClues, settings.layout.cellCount() - 1);
    int surplus = puzzle.givens().filledCount() - most;
    if (surplus <= 0 && settings.minimal && !isKnownToBeMinimal) {
      surplus = spareClues(puzzle, solution);
    }
    if (surplus <= 0) {
      surplus = new VariantNeed(settings, limits).spareParts(puzzle);
    }
    if (surplus > 0) {
      return Evaluation.offBy(DISTANCE_OF_A_CLUE * surplus);
    }
    if (hidesASymbol(puzzle)) {
      return Evaluation.TOO_HARD;
    }
    Rating rating = null;
    if (!band.equals(RatingBand.ANY) || settings.boundsMinutes()) {
      rating = rateAsAsked(puzzle);
      Evaluation miss = miss(rating);
      if (miss != null) {
        return miss;
      }
    }
    Generated made = new Generated(puzzle, solution, rating, null);
    return settings.techniques.isEmpty()
        ? Evaluation.accepted(made)
        : new TechniqueNeed(settings, limits).evaluate(made);
  }

  /**
   * A rule all of whose cells are given is mere decoration, unless a pattern or a rule needs it.
   */
  private Puzzle withoutIdleRules(Puzzle puzzle) {
    if (!settings.drawsRules()
        || settings.has(Variant.KILLER)
        || settings.symmetry != GridSymmetry.NONE
        || puzzle.rules().stream().anyMatch(rule -> rule.cells().length == 0)) {
      return puzzle;
    }
    List<Rule> rules = new ArrayList<>(puzzle.rules());
    rules.removeIf(
        rule ->
            RuleTypes.of(rule) instanceof LocalRuleType
                && IntStream.of(rule.cells()).allMatch(cell -> puzzle.givens().value(cell) != 0));
    return puzzle.withRules(rules);
  }

  private int spareClues(Puzzle puzzle, Grid solution) {
    Grid givens = puzzle.givens();
    Puzzle draft = settings.draft;
    return (int)
        IntStream.range(0, settings.layout.cellCount())
            .filter(cell -> givens.value(cell) != 0)
            .filter(cell -> draft == null || draft.givens().value(cell) == 0)
            .filter(cell -> staysUnique(puzzle.withGivens(givens.with(cell, 0)), solution, cell))
            .count();
  }

  /** A reader can guess a missing digit, but not a missing letter. Rules may stand for givens. */
  private boolean hidesASymbol(Puzzle puzzle) {
    return settings.symbols != null
        && !settings.hasRules()
        && settings.mostClues >= puzzle.layout().size()
        && IntStream.of(puzzle.givens().values()).filter(it -> it != 0).distinct().count()
            < puzzle.layout().size();
  }

  /** How extreme a puzzle is takes far longer to learn than that it is. */
  private boolean anyHarderWillDo() {
    return !band.hasCeiling()
        && band.lowest() >= Level.EXTREME.lowest()
        && !settings.boundsMinutes();
  }

  private Rating rateAsAsked(Puzzle puzzle) {
    if (settings.boundsMinutes()) {
      return Rater.create()
          .withLimits(limits)
          .withCeiling(band.highest())
          .withMinutes()
          .rate(puzzle);
    }
    return rate(puzzle, anyHarderWillDo() ? band.lowest() - 1 : band.highest());
  }

  /** Returns how far a rating is off, or null if it will do. */
  private @Nullable Evaluation miss(Rating rating) {
    // Minutes are compared as they are reported, to a tenth.
    double minutes = Math.round(10 * rating.minutes().orElse(settings.fewestMinutes)) / 10.0;
    if ((!rating.isRated() && !anyHarderWillDo()) || minutes > settings.mostMinutes) {
      return Evaluation.TOO_HARD;
    }
    int tooEasy = Math.max(0, band.lowest() - rating.erAtLeast());
    int tooQuick =
        (int) Math.ceil(Math.min(100, Math.max(0, settings.fewestMinutes - minutes)) * 4);
    return tooEasy + tooQuick == 0 ? null : Evaluation.offBy(2 * (tooEasy + tooQuick));
  }
}

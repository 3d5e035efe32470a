package dev.nonet.generate;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SeededRandom;
import dev.nonet.model.GridSymmetry;
import dev.nonet.puzzle.Limits;
import dev.nonet.rate.Level;
import org.jspecify.annotations.Nullable;

/**
 * Hill climbing: works on one puzzle until it meets the settings. A near miss is changed rather
 * than thrown away: if too hard it gets another clue, and otherwise two more clues and a new dig,
 * which is kept unless it is further off. That climbs to ratings and clue counts that chance alone
 * would hardly reach.
 */
final class HillClimber {
  private static final int CHANGES_WITHOUT_GAIN = 150;

  /** Other rules change more than other givens do, and cost no more than a dig. */
  private static final int CHANGES_WITHOUT_GAIN_UNDER_NEW_RULES = 2;

  /** New classic puzzles are cheap, and sooner hit a common level than a climb reaches it. */
  private static final int ATTEMPTS_BEFORE_CLIMBING = 60;

  /** After so many puzzles that are not classic, any of the ratings that were asked for will do. */
  private static final int ATTEMPTS_FOR_THE_PREFERRED_RATINGS = 3;

  /** Up to so many cells, killer cages alone make a puzzle unique often enough to wait for it. */
  private static final int LARGEST_KILLER_WITHOUT_GIVENS = 81;

  private final GeneratorSettings settings;
  private final int[][] orbits;
  private final SolutionFactory solutions;
  private final SeededRandom random;
  private final SearchBudget budget;
  private final Limits withinBudget;
  private ClueSetEvaluator evaluator;

  HillClimber(
      GeneratorSettings settings,
      int[][] orbits,
      SolutionFactory solutions,
      SeededRandom random,
      SearchBudget budget) {
    this.settings = settings;
    this.orbits = orbits;
    this.solutions = solutions;
    this.random = random;
    this.budget = budget;
    this.withinBudget = Limits.NONE.withCancellation(() -> !budget.poll());
    this.evaluator = evaluatorFor(RatingBand.preferred(settings, random));
  }

  private ClueSetEvaluator evaluatorFor(RatingBand band) {
    return new ClueSetEvaluator(settings, band, solutions.bands, withinBudget);
  }

  /**
   * Returns the puzzle, or null if the budget ran out. A search that was cut short has answered
   * wrongly, so nothing is returned after one.
   *
   * @param dug the clues to begin with, if a batch has dug them already
   * @param number that of the puzzle, from 0
   */
  @Nullable Generated finish(@Nullable ClueSet dug, long number) {
    int patience =
        settings.isClassic ? ATTEMPTS_BEFORE_CLIMBING : ATTEMPTS_FOR_THE_PREFERRED_RATINGS;
    int attempts = 0;
    while (budget.spend(1) && budget.poll()) {
      ClueSet ready = attempts == 0 ? dug : null;
      SolvedLayout solved = ready != null ? ready.solved : newSolution(attempts, number);
      if (solved == null) {
        continue;
      }
      boolean climbs = !settings.isClassic || attempts >= ATTEMPTS_BEFORE_CLIMBING;
      Generated made =
          settings.pattern != null
              ? new PatternSearch(settings, settings.pattern, evaluator, random, budget)
                  .search(solved)
              : revise(ready != null ? ready : digAfresh(solved), climbs);
      if (made != null && budget.stop() == null) {
        return made;
      }
      if (++attempts == patience) {
        evaluator = evaluatorFor(settings.ratings);
      }
    }
    return null;
  }

  private @Nullable SolvedLayout newSolution(int attempts, long number) {
    if (settings.draft != null && attempts == 0 && settings.symmetry == GridSymmetry.NONE) {
      return solutions.withFewAdditions(number > 0, random, withinBudget);
    }
    SolvedLayout solved = solutions.next(random, withinBudget);
    if (solved == null) {
      return null;
    }
    boolean wantsNoGivens =
        settings.has(Variant.KILLER)
            && settings.fewestClues == 0
            && settings.pattern == null
            && (settings.mostClues == 0
                || settings.layout.cellCount() <= LARGEST_KILLER_WITHOUT_GIVENS);
    boolean isHopeless =
        (wantsNoGivens && !evaluator.isUnique(solved.blank()))
            || new VariantNeed(settings, withinBudget).spareParts(solved.blank()) > 0;
    return isHopeless ? null : solved;
  }

  private ClueSet digAfresh(SolvedLayout solved) {
    return dig(new ClueSet(solved, orbits, settings, evaluator.digCeiling(), random));
  }

  private ClueSet dig(ClueSet clues) {
    return new Digger(settings, evaluator, budget).dig(clues);
  }

  /** Returns null if this solution seems to lead nowhere. */
  private @Nullable Generated revise(ClueSet clues, boolean climbs) {
    // Harder steps take too long to be searched for both while clues are added and in the rating.
    if (climbs
        || evaluator.band.highest() > Level.HARD.highest()
        || !settings.isOnlyRatingBounded()) {
      return climb(clues, climbs);
    }
    ClueSet fitted = new ClueAdder(evaluator.band, random, withinBudget).fit(clues);
    return fitted == null ? null : climb(fitted, false);
  }

  private boolean mayTakeAClue(ClueSet clues) {
    return !settings.minimal && clues.clueCount() < settings.mostClues;
  }

  /** Unless it climbs, it only eases a puzzle that is too hard. */
  private @Nullable Generated climb(ClueSet first, boolean climbs) {
    int patience =
        settings.inventsRules() ? CHANGES_WITHOUT_GAIN_UNDER_NEW_RULES : CHANGES_WITHOUT_GAIN;
    ClueSet clues = first;
    Evaluation evaluation = evaluator.evaluate(clues);
    int nearest = evaluation.distance();
    int changesWithoutGain = 0;
    while (evaluation.distance() > 0) {
      boolean eases = evaluation.isTooHard() && mayTakeAClue(clues);
      boolean mayChange = eases || (climbs && clues.hasAddedClues());
      if (changesWithoutGain == patience || !mayChange || !budget.spend(1)) {
        return null;
      }
      ClueSet changed = change(clues, eases);
      boolean isSame = changed.hasSameCluesAs(clues);
      Evaluation next = isSame ? evaluation : evaluator.evaluate(changed);
      changesWithoutGain += eases && !isSame && settings.hasRules() ? 0 : 1;
      if (eases || next.distance() <= evaluation.distance()) {
        clues = changed;
        evaluation = next;
      }
      if (next.distance() < nearest) {
        nearest = next.distance();
        changesWithoutGain = 0;
      }
    }
    return evaluation.made();
  }

  private ClueSet change(ClueSet clues, boolean eases) {
    ClueSet changed = new ClueSet(clues);
    changed.giveMore(random, cell -> true);
    if (eases) {
      return changed;
    }
    changed.giveMore(random, cell -> true);
    changed.reopen(random);
    return dig(changed);
  }
}

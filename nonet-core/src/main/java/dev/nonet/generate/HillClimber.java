package dev.nonet.generate;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SeededRandom;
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

  /** New classic drafts are cheap, and sooner hit a common level than a climb reaches it. */
  private static final int DRAFTS_BEFORE_CLIMBING = 60;

  /** After so many drafts that are not classic, any of the ratings that were asked for will do. */
  private static final int DRAFTS_FOR_THE_PREFERRED_RATINGS = 3;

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
   * @param dug a draft to begin with, if there is one
   * @param number that of the puzzle, from 0
   */
  @Nullable Generated finish(@Nullable ClueSet dug, long number) {
    int patience = settings.isClassic() ? DRAFTS_BEFORE_CLIMBING : DRAFTS_FOR_THE_PREFERRED_RATINGS;
    int drafts = 0;
    while (budget.spend(1) && budget.poll()) {
      SolvedLayout solved = drafts == 0 && dug != null ? dug.solved : newSolution(drafts, number);
      if (solved == null) {
        continue;
      }
      boolean climbs = !settings.isClassic() || drafts >= DRAFTS_BEFORE_CLIMBING;
      Generated made;
      if (settings.pattern != null) {
        made =
            new PatternSearch(settings, settings.pattern, evaluator, random, budget).search(solved);
      } else {
        made = revise(drafts == 0 && dug != null ? dug : newDraft(solved), climbs);
      }
      if (made != null && budget.stop() == null) {
        return made;
      }
      if (++drafts == patience) {
        evaluator = evaluatorFor(settings.ratings);
      }
    }
    return null;
  }

  private @Nullable SolvedLayout newSolution(int drafts, long number) {
    if (settings.draft != null && drafts == 0 && settings.symmetry == Symmetry.NONE) {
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

  private ClueSet newDraft(SolvedLayout solved) {
    return dig(new ClueSet(solved, orbits, settings, evaluator.digCeiling(), random));
  }

  private ClueSet dig(ClueSet draft) {
    return new Digger(settings, evaluator, budget).dig(draft);
  }

  /** Returns null if this solution seems to lead nowhere. */
  private @Nullable Generated revise(ClueSet draft, boolean climbs) {
    // Harder steps take too long to be searched for both in the easer and in the rating.
    if (climbs
        || evaluator.band.highest() > Level.HARD.highest()
        || !settings.isOnlyRatingBounded()) {
      return climb(draft, climbs);
    }
    ClueSet fitted = new Easer(evaluator.band, random, withinBudget).fit(draft);
    return fitted == null ? null : climb(fitted, false);
  }

  private boolean mayTakeAClue(ClueSet draft) {
    return !settings.minimal && draft.clueCount() < settings.mostClues;
  }

  /** Unless it climbs, it only eases a draft that is too hard. */
  private @Nullable Generated climb(ClueSet first, boolean climbs) {
    int patience =
        settings.inventsRules() ? CHANGES_WITHOUT_GAIN_UNDER_NEW_RULES : CHANGES_WITHOUT_GAIN;
    ClueSet draft = first;
    ClueSetEvaluator.Evaluation evaluation = evaluator.evaluate(draft);
    int nearest = evaluation.distance();
    int changesWithoutGain = 0;
    while (evaluation.distance() > 0) {
      boolean eases = evaluation.isTooHard() && mayTakeAClue(draft);
      boolean mayChange = eases || (climbs && draft.hasAddedClues());
      if (changesWithoutGain == patience || !mayChange || !budget.spend(1)) {
        return null;
      }
      ClueSet changed = change(draft, eases);
      boolean isSame = changed.hasSameCluesAs(draft);
      ClueSetEvaluator.Evaluation next = isSame ? evaluation : evaluator.evaluate(changed);
      changesWithoutGain += eases && !isSame && settings.hasRules() ? 0 : 1;
      if (eases || next.distance() <= evaluation.distance()) {
        draft = changed;
        evaluation = next;
      }
      if (next.distance() < nearest) {
        nearest = next.distance();
        changesWithoutGain = 0;
      }
    }
    return evaluation.made();
  }

  private ClueSet change(ClueSet draft, boolean eases) {
    ClueSet changed = new ClueSet(draft);
    changed.giveMore(random, cell -> true);
    if (eases) {
      return changed;
    }
    changed.giveMore(random, cell -> true);
    changed.reopen(random);
    return dig(changed);
  }
}

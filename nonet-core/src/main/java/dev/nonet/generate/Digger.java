package dev.nonet.generate;

import dev.nonet.engine.SearchBudget;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rating;
import java.util.ArrayList;
import java.util.List;

/** Takes clues from a puzzle while it stays unique and, where that is checked, within its level. */
final class Digger {
  // Under rules, digging ends after so many clues that the level needs, if it has been reached.
  // Refusing a clue costs most above medium, where every technique must fail first.
  private static final int REFUSALS_UP_TO_MEDIUM = 8;
  private static final int REFUSALS = 2;

  private final GeneratorSettings settings;
  private final ClueSetEvaluator evaluator;
  private final SearchBudget budget;
  private final int digCeiling;

  Digger(GeneratorSettings settings, ClueSetEvaluator evaluator, SearchBudget budget) {
    this.settings = settings;
    this.evaluator = evaluator;
    this.budget = budget;
    this.digCeiling = evaluator.digCeiling();
  }

  /** Returns the clues that must stay. It may change the set that it is given. */
  ClueSet dig(ClueSet clues) {
    boolean checksLevel = digCeiling != GeneratorSettings.NO_BOUND;
    if (checksLevel && settings.hasRules()) {
      return digUnderRules(clues);
    }
    while (takeKeepingUnique(clues)) {
      if (checksLevel && !evaluator.rate(clues.puzzle(), digCeiling).isRated()) {
        clues.putBack();
      }
    }
    return clues;
  }

  private boolean takeKeepingUnique(ClueSet clues) {
    while (budget.stop() == null && clues.takeMore(/* isCheckCheap= */ false)) {
      if (evaluator.staysUnique(clues)) {
        return true;
      }
      clues.putBack();
    }
    return false;
  }

  /**
   * With rules, a rating costs as much as dozens of uniqueness checks. So the puzzle is dug by
   * those alone, and a bisection finds the last stage that the quick techniques solve.
   */
  private ClueSet digUnderRules(ClueSet clues) {
    List<ClueSet> stages = new ArrayList<>(List.of(new ClueSet(clues)));
    while (takeKeepingUnique(clues)) {
      stages.add(new ClueSet(clues));
    }
    stages.add(clues);
    boolean mayBeQuick = settings.ratings.lowest() <= RatingBand.USUAL_RULE_STEPS;
    int ceiling = mayBeQuick ? Math.min(digCeiling, RatingBand.USUAL_RULE_STEPS) : digCeiling;
    int within = 0;
    int above = stages.size();
    int er = 0;
    for (int stage = above - 1; within + 1 < above; stage = (within + above + 1) / 2) {
      Rating rating = evaluator.rate(stages.get(stage).puzzle(), ceiling);
      if (rating.isRated()) {
        within = stage;
        er = rating.er();
      } else {
        above = stage;
      }
    }
    return digOn(stages.get(within), er);
  }

  /** Rates after each clue, until the puzzle is hard enough and more would be costly to find. */
  private ClueSet digOn(ClueSet clues, int firstEr) {
    int patience = digCeiling < Level.HARD.lowest() ? REFUSALS_UP_TO_MEDIUM : REFUSALS;
    int er = firstEr;
    int refusals = 0;
    while (true) {
      boolean mayEnd =
          er >= settings.ratings.lowest()
              && clues.clueCount() <= settings.mostClues
              && settings.draft == null
              && !settings.boundsMinutes();
      boolean isCostly = refusals >= patience || er > RatingBand.USUAL_RULE_STEPS;
      if ((mayEnd && isCostly) || !takeKeepingUnique(clues)) {
        return clues;
      }
      Rating rating = evaluator.rate(clues.puzzle(), digCeiling);
      if (rating.isRated()) {
        er = rating.er();
      } else {
        clues.putBack();
        refusals++;
      }
    }
  }
}

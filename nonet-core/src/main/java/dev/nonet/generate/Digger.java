package dev.nonet.generate;

import dev.nonet.engine.SearchBudget;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rating;
import java.util.ArrayList;
import java.util.List;

/** Takes clues from a draft while it stays unique and, where that is checked, within its level. */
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

  /** Returns the draft without the clues that can go. It may change the one that it is given. */
  ClueSet dig(ClueSet draft) {
    boolean checksLevel = digCeiling != GeneratorSettings.NO_BOUND;
    if (checksLevel && settings.hasRules()) {
      return digUnderRules(draft);
    }
    while (takeKeepingUnique(draft)) {
      if (checksLevel && !evaluator.rate(draft.puzzle(), digCeiling).isRated()) {
        draft.putBack();
      }
    }
    return draft;
  }

  private boolean takeKeepingUnique(ClueSet draft) {
    while (budget.stop() == null && draft.takeMore(/* isApprovalCheap= */ false)) {
      if (evaluator.staysUnique(draft)) {
        return true;
      }
      draft.putBack();
    }
    return false;
  }

  /**
   * With rules, a rating costs as much as dozens of uniqueness checks. So the draft is dug by those
   * alone, and a bisection finds the last stage that the quick techniques solve.
   */
  private ClueSet digUnderRules(ClueSet draft) {
    List<ClueSet> stages = new ArrayList<>(List.of(new ClueSet(draft)));
    while (takeKeepingUnique(draft)) {
      stages.add(new ClueSet(draft));
    }
    stages.add(draft);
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
  private ClueSet digOn(ClueSet draft, int firstEr) {
    int patience = digCeiling < Level.HARD.lowest() ? REFUSALS_UP_TO_MEDIUM : REFUSALS;
    int er = firstEr;
    int refusals = 0;
    while (true) {
      boolean mayEnd =
          er >= settings.ratings.lowest()
              && draft.clueCount() <= settings.mostClues
              && settings.draft == null
              && !settings.boundsMinutes();
      boolean isCostly = refusals >= patience || er > RatingBand.USUAL_RULE_STEPS;
      if ((mayEnd && isCostly) || !takeKeepingUnique(draft)) {
        return draft;
      }
      Rating rating = evaluator.rate(draft.puzzle(), digCeiling);
      if (rating.isRated()) {
        er = rating.er();
      } else {
        draft.putBack();
        refusals++;
      }
    }
  }
}

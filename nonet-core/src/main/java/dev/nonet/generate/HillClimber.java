package dev.nonet.generate;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SeededRandom;
import dev.nonet.puzzle.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Hill climbing: works on one puzzle until it meets the settings. A near miss is changed rather
 * than thrown away: if too hard it gets another clue, and otherwise two more clues and a new dig,
 * which is kept unless it is further off. That climbs to ratings and clue counts that chance alone
 * would hardly reach.
 */
final class HillClimber {
  private static final int CHANGES_WITHOUT_GAIN = 150;

  /** New classic drafts are cheap, and sooner hit a common level than a climb reaches it. */
  private static final int DRAFTS_BEFORE_CLIMBING = 60;

  /** Up to this size, killer cages alone make a puzzle unique often enough to wait for it. */
  private static final int LARGEST_KILLER_WITHOUT_GIVENS = 9;

  private final GeneratorSettings settings;
  private final int[][] orbits;
  private final SolutionFactory solutions;
  private final SeededRandom random;
  private final SearchBudget budget;
  private final Limits withinBudget;
  private final ClueSetEvaluator evaluator;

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
    this.evaluator = new ClueSetEvaluator(settings, withinBudget);
  }

  /**
   * Returns the puzzle, or null if the budget ran out. A search that was cut short has answered
   * wrongly, so nothing is returned after one.
   *
   * @param dug a draft to begin with, if there is one
   */
  @Nullable Generated finish(@Nullable ClueSet dug) {
    int drafts = 0;
    for (ClueSet draft = dug; budget.spend(1) && budget.poll(); draft = null) {
      draft = draft == null ? newDraft() : draft;
      boolean climbs = !settings.isClassic() || ++drafts > DRAFTS_BEFORE_CLIMBING;
      Generated made = draft == null ? null : revise(draft, climbs);
      if (made != null && budget.stop() == null) {
        return made;
      }
    }
    return null;
  }

  private @Nullable ClueSet newDraft() {
    SolvedLayout solved = solutions.next(random, withinBudget);
    if (solved == null) {
      return null;
    }
    boolean wantsNoGivens =
        settings.has(Variant.KILLER)
            && settings.fewestClues == 0
            && (settings.mostClues == 0 || settings.layout.size() <= LARGEST_KILLER_WITHOUT_GIVENS);
    if (wantsNoGivens && !evaluator.isUnique(solved.blank())) {
      return null;
    }
    return dig(new ClueSet(solved, orbits, settings, random));
  }

  private ClueSet dig(ClueSet draft) {
    while (budget.stop() == null && draft.takeMore(/* isApprovalCheap= */ false)) {
      if (!evaluator.approves(draft)) {
        draft.putBack();
      }
    }
    return draft;
  }

  /** Returns null if this solution seems to lead nowhere. */
  private @Nullable Generated revise(ClueSet first, boolean climbs) {
    ClueSet draft = first;
    ClueSetEvaluator.Evaluation evaluation = evaluator.evaluate(draft);
    int nearest = evaluation.distance();
    for (int changesWithoutGain = 0; evaluation.distance() > 0; changesWithoutGain++) {
      boolean eases =
          evaluation.isTooHard() && !settings.minimal && draft.clueCount() < settings.mostClues;
      boolean mayChange = eases || (climbs && draft.clueCount() > 0);
      if (changesWithoutGain == CHANGES_WITHOUT_GAIN || !mayChange || !budget.spend(1)) {
        return null;
      }
      ClueSet changed = change(draft, eases);
      ClueSetEvaluator.Evaluation next =
          changed.hasSameCluesAs(draft) ? evaluation : evaluator.evaluate(changed);
      if (eases || next.distance() <= evaluation.distance()) {
        draft = changed;
        evaluation = next;
      }
      if (next.distance() < nearest) {
        nearest = next.distance();
        changesWithoutGain = 0;
      }
    }
    return new Generated(draft.puzzle(), draft.solved.solution(), evaluation.rating());
  }

  private ClueSet change(ClueSet draft, boolean eases) {
    ClueSet changed = new ClueSet(draft);
    changed.giveMore(random);
    if (eases) {
      return changed;
    }
    changed.giveMore(random);
    changed.reopen(random);
    return dig(changed);
  }
}

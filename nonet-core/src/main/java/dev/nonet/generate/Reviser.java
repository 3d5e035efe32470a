package dev.nonet.generate;

import dev.nonet.engine.Budget;
import dev.nonet.engine.Dice;
import dev.nonet.puzzle.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Works on one puzzle until it meets the wishes. A near miss is changed rather than thrown away: if
 * too hard it gets another clue, and otherwise two more clues and a new dig, which is kept unless
 * it is further off. That climbs to ratings and clue counts that chance alone would hardly reach.
 */
final class Reviser {
  private static final int CHANGES_WITHOUT_GAIN = 150;

  /** New classic drafts are cheap, and sooner hit a common level than a climb reaches it. */
  private static final int DRAFTS_BEFORE_CLIMBING = 60;

  /** Up to this size, killer cages alone make a puzzle unique often enough to wait for it. */
  private static final int LARGEST_KILLER_WITHOUT_GIVENS = 9;

  private final Wishes wishes;
  private final int[][] orbits;
  private final Canvases canvases;
  private final Dice dice;
  private final Budget budget;
  private final Limits whileBudgetLasts;
  private final Judge judge;

  Reviser(Wishes wishes, int[][] orbits, Canvases canvases, Dice dice, Budget budget) {
    this.wishes = wishes;
    this.orbits = orbits;
    this.canvases = canvases;
    this.dice = dice;
    this.budget = budget;
    this.whileBudgetLasts = Limits.NONE.withCancellation(() -> !budget.poll());
    this.judge = new Judge(wishes, whileBudgetLasts);
  }

  /**
   * Returns the puzzle, or null if the budget ran out. A search that was cut short has answered
   * wrongly, so nothing is returned after one.
   *
   * @param dug a draft to begin with, if there is one
   */
  @Nullable Generated finish(@Nullable Draft dug) {
    int drafts = 0;
    for (Draft draft = dug; budget.spend(1) && budget.poll(); draft = null) {
      draft = draft == null ? newDraft() : draft;
      boolean climbs = !wishes.isClassic() || ++drafts > DRAFTS_BEFORE_CLIMBING;
      Generated made = draft == null ? null : revise(draft, climbs);
      if (made != null && budget.stop() == null) {
        return made;
      }
    }
    return null;
  }

  private @Nullable Draft newDraft() {
    Canvas canvas = canvases.next(dice, whileBudgetLasts);
    if (canvas == null) {
      return null;
    }
    boolean shunsGivens =
        wishes.has(Variant.KILLER)
            && wishes.fewestClues == 0
            && (wishes.mostClues == 0 || wishes.layout.size() <= LARGEST_KILLER_WITHOUT_GIVENS);
    if (shunsGivens && !judge.isUnique(canvas.blank())) {
      return null;
    }
    return dig(new Draft(canvas, orbits, wishes, dice));
  }

  private Draft dig(Draft draft) {
    while (budget.stop() == null && draft.takeMore()) {
      if (!judge.approves(draft)) {
        draft.putBack();
      }
    }
    return draft;
  }

  /** Returns null if this solution seems to lead nowhere. */
  private @Nullable Generated revise(Draft first, boolean climbs) {
    Draft draft = first;
    Judge.Miss miss = judge.assess(draft);
    int nearest = miss.distance();
    for (int inVain = 0; miss.distance() > 0; inVain++) {
      boolean eases = miss.isTooHard() && !wishes.minimal && draft.clueCount() < wishes.mostClues;
      boolean mayChange = eases || (climbs && draft.clueCount() > 0);
      if (inVain == CHANGES_WITHOUT_GAIN || !mayChange || !budget.spend(1)) {
        return null;
      }
      Draft changed = change(draft, eases);
      Judge.Miss next = changed.hasSameCluesAs(draft) ? miss : judge.assess(changed);
      if (eases || next.distance() <= miss.distance()) {
        draft = changed;
        miss = next;
      }
      if (next.distance() < nearest) {
        nearest = next.distance();
        inVain = 0;
      }
    }
    return new Generated(draft.puzzle(), draft.canvas.solution(), miss.grade());
  }

  private Draft change(Draft draft, boolean eases) {
    Draft changed = new Draft(draft);
    changed.giveMore(dice);
    if (eases) {
      return changed;
    }
    changed.giveMore(dice);
    changed.reopen(dice);
    return dig(changed);
  }
}

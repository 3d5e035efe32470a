package dev.nonet.logic.search;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.CellSet;

/**
 * Collects the easiest deduction of a technique that shows all of a goal. Its ranks to beat let a
 * finder skip whatever is too hard, or about other candidates.
 */
final class GoalCollector extends DeductionCollector {
  private static final long UNBEATABLE = Rank.of(0, 0, 0);

  private final Conclusion goal;
  private final long tooHard;

  GoalCollector(TechniqueId technique, Conclusion goal, long tooHard, SearchBudget budget) {
    super(budget, technique, false);
    this.goal = goal;
    this.tooHard = tooHard;
  }

  @Override
  public void add(Deduction deduction) {
    for (int literal : goal.literals()) {
      if (!deduction.conclusion().shows(literal)) {
        return;
      }
    }
    if (deduction.rank() < tooHard) {
      super.add(deduction);
    }
  }

  @Override
  public boolean wantsChangesIn(CellSet cells) {
    return cells.containsAll(goal.cells());
  }

  @Override
  public long rankToBeat() {
    return Math.min(tooHard, super.rankToBeat());
  }

  @Override
  public long rankToBeat(int conclusion) {
    return goal.shows(conclusion) ? rankToBeat() : UNBEATABLE;
  }
}

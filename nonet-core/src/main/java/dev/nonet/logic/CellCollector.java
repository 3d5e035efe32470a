package dev.nonet.logic;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.TechniqueId;

/** Collects the easiest deduction of a technique that eliminates, or fills one particular cell. */
final class CellCollector extends DeductionCollector {
  private final int cell;

  CellCollector(TechniqueId technique, int cell, SearchBudget budget) {
    super(budget, technique, false);
    this.cell = cell;
  }

  static boolean fillsNoOther(Conclusion conclusion, int cell) {
    return !conclusion.isPlacement() || Literal.cell(conclusion.literals()[0]) == cell;
  }

  @Override
  public void add(Deduction deduction) {
    if (!deduction.conclusion().isEmpty() && fillsNoOther(deduction.conclusion(), cell)) {
      super.add(deduction);
    }
  }
}

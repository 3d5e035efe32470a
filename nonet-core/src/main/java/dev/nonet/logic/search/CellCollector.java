package dev.nonet.logic.search;

import dev.nonet.engine.SearchBudget;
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

  @Override
  public void add(Deduction deduction) {
    if (deduction.conclusion().fillsNoCellBut(cell)) {
      super.add(deduction);
    }
  }
}

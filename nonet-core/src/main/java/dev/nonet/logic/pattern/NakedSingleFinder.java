package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.BasicEvidence.NakedSingle;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;

/** A cell with only one candidate takes it. */
public final class NakedSingleFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    for (int cell = 0; cell < board.cellCount() && !collector.isSatisfied(); cell++) {
      if (board.count(cell) == 1) {
        int digit = Bits.first(board.candidates(cell));
        collector.add(
            TechniqueId.NAKED_SINGLE,
            Conclusion.placing(cell, digit),
            new NakedSingle(cell, digit));
      }
    }
  }
}

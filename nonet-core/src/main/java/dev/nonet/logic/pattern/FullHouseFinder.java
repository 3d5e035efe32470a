package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.BasicEvidence.LastOpenCell;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;

/** The last open cell of a house takes the digit that the house lacks. */
public final class FullHouseFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    for (int house = 0; house < geometry.houseCount() && !collector.isSatisfied(); house++) {
      long open = board.openSlots(house);
      if (Bits.count(open) == 1 && board.needed(house) != 0) {
        int cell = geometry.cell(house, Bits.first(open));
        int digit = Bits.first(board.candidates(cell) & board.needed(house));
        collector.add(
            TechniqueId.FULL_HOUSE,
            Conclusion.placing(cell, digit),
            new LastOpenCell(house, cell, digit));
      }
    }
  }
}

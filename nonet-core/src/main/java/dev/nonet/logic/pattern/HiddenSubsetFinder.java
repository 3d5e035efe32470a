package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.evidence.BasicEvidence.DirectHiddenSubset;
import dev.nonet.logic.evidence.BasicEvidence.HiddenSingle;
import dev.nonet.logic.evidence.BasicEvidence.HiddenSubset;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;

/**
 * When n digits fit in only n cells of a house, those cells lose all other digits. A direct
 * technique places the single that this leaves in the house, instead of eliminating.
 */
public record HiddenSubsetFinder(TechniqueId technique, int cells) implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    long[] places = new long[board.digitCount()];
    for (int house = 0;
        house < board.geometry().houseCount() && !collector.isSatisfied();
        house++) {
      if (Bits.count(board.openSlots(house)) > cells) {
        findIn(board, house, board.placesByDigit(house, places), collector);
      }
    }
  }

  private void findIn(Board board, int house, long[] places, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    Combinations.locked(
        places,
        cells,
        (digits, slots) -> {
          long others = Combinations.meeting(places, slots) & ~digits;
          if (others == 0) {
            return;
          }
          CellSet set = geometry.cells(house, slots);
          HiddenSubset subset = new HiddenSubset(house, new CandidateSet(set, digits));
          if (!technique.isDirect()) {
            collector.add(technique, Conclusion.removing(board, set, others), subset);
            return;
          }
          for (int digit : Bits.each(others)) {
            long left = places[digit] & ~slots;
            if (Bits.count(left) == 1) {
              int cell = geometry.cell(house, Bits.first(left));
              Evidence direct =
                  new DirectHiddenSubset(subset, new HiddenSingle(house, cell, digit));
              collector.add(technique, Conclusion.placing(cell, digit), direct);
              return;
            }
          }
        });
  }
}

package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.evidence.BasicEvidence.NakedSubset;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;

/** When n cells of a house have only n digits between them, the rest of the house loses those. */
public record NakedSubsetFinder(TechniqueId technique, int cells) implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    long[] candidates = new long[board.digitCount()];
    for (int house = 0;
        house < board.geometry().houseCount() && !collector.isSatisfied();
        house++) {
      if (Bits.count(board.openSlots(house)) > cells) {
        findIn(board, house, board.candidatesBySlot(house, candidates), collector);
      }
    }
  }

  private void findIn(Board board, int house, long[] candidates, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    Combinations.locked(
        candidates,
        cells,
        (slots, digits) -> {
          long targets = Combinations.meeting(candidates, digits) & ~slots;
          if (targets != 0) {
            CandidateSet set = new CandidateSet(geometry.cells(house, slots), digits);
            Conclusion cleared = Conclusion.removing(board, geometry.cells(house, targets), digits);
            collector.add(technique, cleared, new NakedSubset(house, set));
          }
        });
  }
}

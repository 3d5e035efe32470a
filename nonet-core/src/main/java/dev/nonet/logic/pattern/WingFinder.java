package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.evidence.WingEvidence.Wing;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.List;

/**
 * A pivot sees two pincers, {x,z} and {y,z}. In an XY-Wing the pivot is {x,y}, so a pincer is z; in
 * an XYZ-Wing it is {x,y,z}, so one of the three is z.
 */
public record WingFinder(TechniqueId technique, int pivotCandidates) implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    CellSet pairs = board.cellsWithCount(2, 2);
    for (int pivot = 0; pivot < board.cellCount() && !collector.isSatisfied(); pivot++) {
      if (board.count(pivot) == pivotCandidates) {
        int[] pincers = pairs.and(board.peers().of(pivot)).each();
        for (int i = 0; i < pincers.length; i++) {
          for (int j = i + 1; j < pincers.length; j++) {
            tryWing(board, pivot, pincers[i], pincers[j], collector);
          }
        }
      }
    }
  }

  private void tryWing(Board board, int pivot, int left, int right, DeductionCollector collector) {
    long z = board.candidates(left) & board.candidates(right);
    long xy = board.candidates(left) ^ board.candidates(right);
    if (Bits.count(z) != 1 || (board.candidates(pivot) & ~z) != xy) {
      return;
    }
    CellSet holders = board.cellsWith(CellSet.of(pivot, left, right), Bits.first(z));
    Conclusion cleared = Conclusion.removingAround(board, holders, Bits.first(z));
    if (!cleared.isEmpty()) {
      List<CandidateSet> pincers =
          List.of(CandidateSet.of(board, left), CandidateSet.of(board, right));
      Evidence wing = new Wing(CandidateSet.of(board, pivot), pincers, Bits.first(z), holders);
      collector.add(technique, cleared, wing);
    }
  }
}

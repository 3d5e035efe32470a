package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.ConjugatePair;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.evidence.WingEvidence.WWing;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;

/**
 * Two cells have only {x,z}, and each sees one end of a conjugate pair of x. They cannot both be x,
 * so one is z.
 */
public final class WWingFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    CellSet bivalue = board.cellsWithCount(2, 2);
    for (int x = 0; x < board.digitCount() && !collector.isSatisfied(); x++) {
      CellSet withX = board.cellsWith(bivalue, x);
      for (ConjugatePair pair : ConjugatePair.of(board, x)) {
        CellSet outside = withX.minus(geometry.cells(pair.house()));
        for (int left : outside.and(board.peers().of(pair.near())).each()) {
          for (int right :
              outside.and(board.peers().of(pair.far())).minus(board.peers().of(left)).each()) {
            if (left < right && board.candidates(left) == board.candidates(right)) {
              tryWing(board, x, pair, CellSet.of(left, right), collector);
            }
          }
        }
      }
    }
  }

  private static void tryWing(
      Board board, int x, ConjugatePair pair, CellSet pincers, DeductionCollector collector) {
    long digits = board.candidates(pincers);
    int z = Bits.first(digits & ~Bits.of(x));
    Conclusion cleared = Conclusion.removingAround(board, pincers, z);
    if (!cleared.isEmpty()) {
      Evidence wing = new WWing(new CandidateSet(pincers, digits), x, z, pair);
      collector.add(TechniqueId.W_WING, cleared, wing);
    }
  }
}

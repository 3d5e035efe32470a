package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.ConjugatePair;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.SingleDigitEvidence.EmptyRectangle;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.List;

/**
 * A box holds a digit only in one row and one column, and a conjugate pair outside it has its near
 * end on one of those. Either the far end is true, or the digit lies on the box's other line.
 */
public final class EmptyRectangleFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    for (int digit = 0; digit < board.digitCount() && !collector.isSatisfied(); digit++) {
      List<ConjugatePair> pairs = ConjugatePair.of(board, digit);
      for (int box = 0; geometry.isBox(box) && collector.mayContinue(); box++) {
        CellSet places = board.cellsWith(box, digit);
        for (ConjugatePair pair : pairs) {
          if (!geometry.isBox(pair.house())
              && !places.contains(pair.near())
              && !places.contains(pair.far())) {
            tryPair(board, digit, box, places, pair, collector);
          }
        }
      }
    }
  }

  private static void tryPair(
      Board board,
      int digit,
      int box,
      CellSet places,
      ConjugatePair pair,
      DeductionCollector collector) {
    CellSet arm = places.minus(board.peers().of(pair.near()));
    if (arm.isEmpty() || arm.equals(places)) {
      return;
    }
    CellSet holders = arm.or(CellSet.of(pair.far()));
    CellSet targets = board.peers().seeingAll(holders).minus(places).minus(CellSet.of(pair.near()));
    Conclusion cleared = Conclusion.removing(board, targets, Bits.of(digit));
    if (!cleared.isEmpty()) {
      Evidence rectangle = new EmptyRectangle(digit, pair, box, places.minus(arm), arm);
      collector.add(TechniqueId.EMPTY_RECTANGLE, cleared, rectangle);
    }
  }
}

package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.ConjugatePair;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.SingleDigitEvidence.TurbotFish;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.List;

/**
 * Two conjugate pairs of a digit whose near ends see each other, so one far end is true. On
 * parallel lines with the near ends in line it is a Skyscraper; on a row and a column, a 2-String
 * Kite.
 */
public final class TurbotFishFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    for (int digit = 0; digit < board.digitCount() && !collector.isSatisfied(); digit++) {
      List<ConjugatePair> pairs = ConjugatePair.of(board, digit);
      for (ConjugatePair one : pairs) {
        for (ConjugatePair other : pairs) {
          if (one.house() < other.house() && board.peers().sees(one.near(), other.near())) {
            tryPairs(board, digit, one, other, collector);
          }
        }
      }
    }
  }

  private static void tryPairs(
      Board board,
      int digit,
      ConjugatePair one,
      ConjugatePair other,
      DeductionCollector collector) {
    Geometry geometry = board.geometry();
    CellSet nearEnds = CellSet.of(one.near(), other.near());
    CellSet farEnds = CellSet.of(one.far(), other.far());
    if (nearEnds.or(farEnds).size() < 4) {
      return;
    }
    CellSet targets = board.peers().seeingAll(farEnds).minus(nearEnds);
    Conclusion cleared = Conclusion.removing(board, targets, Bits.of(digit));
    if (!cleared.isEmpty()) {
      int[] sharedHouses = geometry.housesHolding(nearEnds);
      int shared = sharedHouses[sharedHouses.length - 1];
      TechniqueId technique = shape(geometry, one.house(), other.house(), shared);
      collector.add(technique, cleared, new TurbotFish(digit, one, other, shared));
    }
  }

  private static TechniqueId shape(Geometry geometry, int one, int other, int shared) {
    if (!geometry.isLine(one) || !geometry.isLine(other)) {
      return TechniqueId.TURBOT_FISH;
    }
    if (geometry.house(one).kind() == geometry.house(other).kind()) {
      boolean isAcross = geometry.house(shared).kind() != geometry.house(one).kind();
      return geometry.isLine(shared) && isAcross ? TechniqueId.SKYSCRAPER : TechniqueId.TURBOT_FISH;
    }
    return geometry.isBox(shared) ? TechniqueId.TWO_STRING_KITE : TechniqueId.TURBOT_FISH;
  }
}

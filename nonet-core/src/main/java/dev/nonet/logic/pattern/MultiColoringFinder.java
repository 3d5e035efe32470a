package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.ColorCluster;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.SingleDigitEvidence.MultiColorTrap;
import dev.nonet.logic.evidence.SingleDigitEvidence.MultiColorWrap;
import dev.nonet.logic.evidence.SingleDigitEvidence.Sighting;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.List;

/**
 * When colors of two {@link ColorCluster}s see each other, one of their opposites is true, and a
 * candidate that sees both opposites is false. A color that sees both colors of another is false.
 */
public final class MultiColoringFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    for (int digit = 0; digit < board.digitCount() && collector.mayContinue(); digit++) {
      List<ColorCluster> clusters = ColorCluster.of(board, digit);
      for (ColorCluster one : clusters) {
        CellSet seen = board.peers().seeingAny(one.color());
        for (ColorCluster other : clusters) {
          if (seen.intersects(other.color()) && !one.cells().equals(other.cells())) {
            tryClusters(board, one, other, seen.intersects(other.opposite()), collector);
          }
        }
      }
    }
  }

  private static void tryClusters(
      Board board,
      ColorCluster one,
      ColorCluster other,
      boolean seesBothColors,
      DeductionCollector collector) {

    CellSet cells = one.cells().or(other.cells());
    CellSet targets =
        seesBothColors
            ? one.color()
            : board
                .peers()
                .seeingAny(one.opposite())
                .and(board.peers().seeingAny(other.opposite()))
                .minus(cells);
    Conclusion cleared = Conclusion.removing(board, targets, Bits.of(one.digit()));
    if (cleared.isEmpty()) {
      return;
    }
    Sighting ofColor = Sighting.first(board.peers(), one.color(), other.color());
    Evidence evidence =
        seesBothColors
            ? new MultiColorWrap(
                one, other, ofColor, Sighting.first(board.peers(), one.color(), other.opposite()))
            : new MultiColorTrap(one, other, ofColor);
    collector.add(Deduction.sized(TechniqueId.MULTI_COLORING, cells.size(), cleared, evidence));
  }
}

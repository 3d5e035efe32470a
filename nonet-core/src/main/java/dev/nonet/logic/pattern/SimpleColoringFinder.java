package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.ColorCluster;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.SingleDigitEvidence.ColorTrap;
import dev.nonet.logic.evidence.SingleDigitEvidence.ColorWrap;
import dev.nonet.logic.evidence.SingleDigitEvidence.Sighting;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;

/**
 * In one {@link ColorCluster}, a color that sees itself is false (a wrap), and so is a candidate
 * that sees both colors (a trap).
 */
public final class SimpleColoringFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {

    for (int digit = 0; digit < board.digitCount(); digit++) {
      for (ColorCluster cluster : ColorCluster.of(board, digit)) {
        CellSet seen = board.peers().seeingAny(cluster.color());
        if (seen.intersects(cluster.color())) {
          Sighting sighting = Sighting.first(board.peers(), cluster.color(), cluster.color());
          Conclusion wrapped = Conclusion.removing(board, cluster.color(), Bits.of(digit));
          collector.add(deduction(cluster, wrapped, new ColorWrap(cluster, sighting)));
        }
        CellSet targets =
            seen.and(board.peers().seeingAny(cluster.opposite())).minus(cluster.cells());
        Conclusion trapped = Conclusion.removing(board, targets, Bits.of(digit));
        if (!trapped.isEmpty()) {
          collector.add(deduction(cluster, trapped, new ColorTrap(cluster)));
        }
      }
    }
  }

  private static Deduction deduction(ColorCluster cluster, Conclusion cleared, Evidence evidence) {
    return Deduction.sized(TechniqueId.SIMPLE_COLORING, cluster.cells().size(), cleared, evidence);
  }
}

package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;

/**
 * In one {@link ColorCluster}, a color that sees itself is false (a wrap), and so is a candidate
 * that sees both colors (a trap).
 */
public final class SimpleColoringFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    for (int digit = 0; digit < board.size(); digit++) {
      for (ColorCluster cluster : ColorCluster.of(board, digit)) {
        CellSet seen = geometry.seeingAny(cluster.color());
        CellSet trapped = seen.and(geometry.seeingAny(cluster.opposite())).minus(cluster.cells());
        if (seen.intersects(cluster.color())) {
          collector.add(start(cluster).removing(board, cluster.color(), Bits.of(digit)));
        }
        collector.add(start(cluster).removing(board, trapped, Bits.of(digit)));
      }
    }
  }

  private static Deduction start(ColorCluster cluster) {
    return cluster.paint(Deduction.by(TechniqueId.SIMPLE_COLORING).sized(cluster.cells().size()));
  }
}

package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Tactic;

/**
 * In one {@link Cluster}, a color that sees itself is false (a wrap), and so is a candidate that
 * sees both colors (a trap).
 */
public final class SimpleColoring implements Finder {
  @Override
  public void find(Board board, Finds finds) {
    Geometry geometry = board.geometry();
    for (int digit = 0; digit < board.size(); digit++) {
      for (Cluster cluster : Cluster.of(board, digit)) {
        CellSet seen = geometry.seeingAny(cluster.color());
        CellSet trapped = seen.and(geometry.seeingAny(cluster.opposite())).minus(cluster.cells());
        if (seen.intersects(cluster.color())) {
          finds.add(start(cluster).removing(board, cluster.color(), Bits.of(digit)));
        }
        finds.add(start(cluster).removing(board, trapped, Bits.of(digit)));
      }
    }
  }

  private static Deduction start(Cluster cluster) {
    return cluster.paint(Deduction.by(Tactic.SIMPLE_COLORING).sized(cluster.cells().size()));
  }
}

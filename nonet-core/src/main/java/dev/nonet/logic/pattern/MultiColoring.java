package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Tactic;
import java.util.List;

/**
 * When colors of two {@link Cluster}s see each other, one of their opposites is true, and a
 * candidate that sees both opposites is false. A color that sees both colors of another is false.
 */
public final class MultiColoring implements Finder {
  @Override
  public void find(Board board, Finds finds) {
    for (int digit = 0; digit < board.size() && finds.mayContinue(); digit++) {
      List<Cluster> clusters = Cluster.of(board, digit);
      for (Cluster one : clusters) {
        CellSet seen = board.geometry().seeingAny(one.color());
        for (Cluster other : clusters) {
          if (seen.intersects(other.color()) && !one.cells().equals(other.cells())) {
            tryClusters(board, one, other, seen.intersects(other.opposite()), finds);
          }
        }
      }
    }
  }

  private static void tryClusters(
      Board board, Cluster one, Cluster other, boolean seesBothColors, Finds finds) {
    Geometry geometry = board.geometry();
    CellSet cells = one.cells().or(other.cells());
    CellSet losers =
        seesBothColors
            ? one.color()
            : geometry
                .seeingAny(one.opposite())
                .and(geometry.seeingAny(other.opposite()))
                .minus(cells);
    Deduction deduction = Deduction.by(Tactic.MULTI_COLORING).sized(cells.size());
    finds.add(other.paint(one.paint(deduction)).removing(board, losers, Bits.of(one.digit())));
  }
}

package dev.nonet.logic.unique;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.evidence.UniquenessEvidence.LastCorner;
import dev.nonet.logic.evidence.UniquenessEvidence.OneExtraDigit;
import dev.nonet.logic.evidence.UniquenessThreat.DeadlyPattern;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.function.IntPredicate;

/** A deadly rectangle of which two or three corners are already filled, but not given. */
public final class AvoidableRectangleFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    for (int cell = 0; cell < board.cellCount() && board.isUnique(); cell++) {
      if (board.isOpen(cell) && collector.mayContinue()) {
        IntPredicate isCorner = corner -> !board.isOpen(corner) || board.count(corner) == 2;
        for (Rectangle rectangle : Rectangle.at(board.geometry(), cell, isCorner)) {
          tryRectangle(board, rectangle, rectangle.beside(), rectangle.below(), collector);
          tryRectangle(board, rectangle, rectangle.below(), rectangle.beside(), collector);
        }
      }
    }
  }

  /**
   * The rectangle would be deadly if the anchor took the digit of the opposite corner, and the last
   * corner that of the filled one.
   */
  private static void tryRectangle(
      Board board, Rectangle rectangle, int filled, int last, DeductionCollector collector) {
    int anchor = rectangle.anchor();
    int threat = board.digit(rectangle.opposite());
    if (threat == Board.OPEN || board.isOpen(filled) || !board.has(anchor, threat)) {
      return;
    }
    int partner = board.digit(filled);
    long pair = Bits.of(threat) | Bits.of(partner);
    if (!rectangle.isDeadly(board, pair)) {
      return;
    }
    DeadlyPattern pattern = DeadlyPattern.of(board, rectangle.cells(), pair);
    long extra = board.candidates(anchor) & ~Bits.of(threat);
    if (board.digit(last) == partner) {
      collector.add(
          TechniqueId.AVOIDABLE_RECTANGLE_1,
          Conclusion.removing(board, anchor, Bits.of(threat)),
          new LastCorner(pattern));
    } else if (Bits.count(extra) == 1 && board.candidates(last) == (extra | Bits.of(partner))) {
      collector.add(
          TechniqueId.AVOIDABLE_RECTANGLE_2,
          Conclusion.removingAround(board, CellSet.of(anchor, last), Bits.first(extra)),
          new OneExtraDigit(pattern, Bits.first(extra)));
    }
  }
}

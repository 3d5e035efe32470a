package dev.nonet.logic.unique;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.evidence.UniquenessEvidence.Confinement;
import dev.nonet.logic.evidence.UniquenessEvidence.HiddenRectangle;
import dev.nonet.logic.evidence.UniquenessEvidence.RectangleXWing;
import dev.nonet.logic.evidence.UniquenessThreat.DeadlyPattern;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Unique and hidden rectangles. A corner may already have lost one digit of the pair: what makes
 * the pattern deadly is that the clues would allow the swap, whatever has been deduced since.
 */
public final class UniqueRectangleFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    if (!board.isUnique()) {
      return;
    }
    for (int anchor : board.cellsWithCount(2, 2).each()) {
      long pair = board.candidates(anchor);
      IntPredicate isCorner = cell -> (board.candidates(cell) & pair) != 0;
      for (Rectangle rectangle : Rectangle.at(board.geometry(), anchor, isCorner)) {
        if (rectangle.isDeadly(board, pair)
            && canStillForm(board, rectangle)
            && collector.mayContinue()) {
          DeadlyPattern pattern = DeadlyPattern.of(board, rectangle.cells(), pair);
          UniqueLoopFinder.tryTypes1To5(board, pattern, false, collector);
          for (int digit : Bits.each(pair)) {
            tryHidden(board, rectangle, pattern, digit, collector);
            tryType6(board, rectangle, pattern, digit, collector);
          }
        }
      }
    }
  }

  private static boolean canStillForm(Board board, Rectangle rectangle) {
    long pair = board.candidates(rectangle.anchor());
    long one = pair & board.candidates(rectangle.opposite());
    long other = pair & board.candidates(rectangle.beside()) & board.candidates(rectangle.below());
    return other != 0 && (one | other) == pair;
  }

  /** The other digit in the opposite corner would push this one into both of its neighbours. */
  private static void tryHidden(
      Board board,
      Rectangle rectangle,
      DeadlyPattern pattern,
      int digit,
      DeductionCollector collector) {
    int opposite = rectangle.opposite();
    int row = board.geometry().rowThrough(opposite);
    int column = board.geometry().columnThrough(opposite);
    if (isConfined(board, digit, row, pattern) && isConfined(board, digit, column, pattern)) {
      int other = Bits.first(pattern.pair() & ~Bits.of(digit));
      collector.add(
          TechniqueId.HIDDEN_RECTANGLE,
          Conclusion.removing(board, opposite, Bits.of(other)),
          new HiddenRectangle(pattern, confinement(board, digit, row, column), opposite, other));
    }
  }

  /**
   * The digit forms an X-Wing, and so takes two opposite corners. Were those the guardians, the
   * other two would both take the other digit of the pair.
   */
  private static void tryType6(
      Board board,
      Rectangle rectangle,
      DeadlyPattern pattern,
      int digit,
      DeductionCollector collector) {
    if (!pattern.guardians().equals(CellSet.of(rectangle.beside(), rectangle.below()))) {
      return;
    }
    Geometry geometry = board.geometry();

    int[][] parallels = {
      {geometry.rowThrough(rectangle.anchor()), geometry.rowThrough(rectangle.opposite())},
      {geometry.columnThrough(rectangle.anchor()), geometry.columnThrough(rectangle.opposite())}
    };
    for (int[] lines : parallels) {
      if (isConfined(board, digit, lines[0], pattern)
          && isConfined(board, digit, lines[1], pattern)) {
        collector.add(
            TechniqueId.UNIQUE_RECTANGLE_6,
            Conclusion.removing(board, pattern.guardians(), Bits.of(digit)),
            new RectangleXWing(pattern, confinement(board, digit, lines[0], lines[1])));
      }
    }
  }

  private static boolean isConfined(Board board, int digit, int line, DeadlyPattern pattern) {
    return board.needed(line) != 0 && pattern.cells().containsAll(board.cellsWith(line, digit));
  }

  private static Confinement confinement(Board board, int digit, int line, int otherLine) {
    CellSet places = board.cellsWith(line, digit).or(board.cellsWith(otherLine, digit));
    return new Confinement(List.of(line, otherLine), digit, places);
  }
}

package dev.nonet.logic.unique;

import dev.nonet.logic.board.Board;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Four cells in two rows and two columns, where every house that holds one holds one of its
 * neighbours and no other corner.
 *
 * @param beside the corner in the anchor's row
 * @param below the corner in the anchor's column, above it or below
 */
record Rectangle(int anchor, int beside, int below, int opposite) {
  /** Returns the rectangles with a corner in a cell, whose other corners pass a test. */
  static List<Rectangle> at(Geometry geometry, int anchor, IntPredicate isCorner) {
    List<Rectangle> rectangles = new ArrayList<>();

    Shape shape = geometry.layout().shape();
    if (anchor >= shape.gridCellCount()) {
      return rectangles;
    }
    // Each row through a corner holds another, so any one of the anchor's rows will do.
    for (int beside : geometry.cellsOf(geometry.rowThrough(anchor))) {
      if (beside == anchor || !isCorner.test(beside)) {
        continue;
      }
      for (int below : geometry.cellsOf(geometry.columnThrough(anchor))) {
        if (below == anchor || !isCorner.test(below)) {
          continue;
        }
        int opposite = shape.cellAt(shape.rowOf(below), shape.columnOf(beside));
        if (opposite != Shape.NO_CELL && isCorner.test(opposite)) {
          Rectangle rectangle = new Rectangle(anchor, beside, below, opposite);
          if (rectangle.isBalanced(geometry)) {
            rectangles.add(rectangle);
          }
        }
      }
    }
    return rectangles;
  }

  private boolean isBalanced(Geometry geometry) {
    for (int corner : new int[] {anchor, beside, below, opposite}) {
      for (int house : geometry.housesOf(corner)) {
        CellSet cells = geometry.cells(house);
        if (cells.contains(anchor) == cells.contains(opposite)
            || cells.contains(beside) == cells.contains(below)) {
          return false;
        }
      }
    }
    return true;
  }

  CellSet cells() {
    return CellSet.of(anchor, beside, below, opposite);
  }

  /** Returns whether no clue tells the two digits apart in any corner. */
  boolean isDeadly(Board board, long pair) {
    return board.cluesAllow(anchor, pair)
        && board.cluesAllow(beside, pair)
        && board.cluesAllow(below, pair)
        && board.cluesAllow(opposite, pair);
  }
}

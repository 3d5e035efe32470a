package dev.nonet.engine.propagation;

import dev.nonet.model.Geometry;
import java.util.Arrays;

/**
 * The dom/wdeg heuristic, with decay. Cells are scored by their part in conflicts, of which the
 * recent ones count most. A guess in a cell with a high score and few candidates tends to fail
 * soon, and so keeps the search small.
 */
final class ConflictScores {
  /**
   * The score that a failed constraint divides among its cells. The cell of a failed guess gets 1.
   */
  private static final double SHARE = 4;

  private static final double GROWTH = 1.0005;
  private static final double CEILING = 1e100;

  private final double[] scores;
  private double unit = 1;

  ConflictScores(int cellCount) {
    scores = new double[cellCount];
    Arrays.fill(scores, unit);
  }

  /** Credits the cells of a constraint that has failed. */
  void bumpConstraint(int[] cells) {
    double each = SHARE * unit / cells.length;
    for (int cell : cells) {
      scores[cell] += each;
    }
  }

  /** Credits the cell whose guess has failed, and makes later conflicts count for more. */
  void bumpGuess(int cell) {
    scores[cell] += unit;
    unit *= GROWTH;
    if (unit > CEILING) {
      Arrays.setAll(scores, other -> scores[other] / unit);
      unit = 1;
    }
  }

  /**
   * Returns the open cell with the highest score per wrong candidate, or none if all are decided.
   */
  int bestCell(long[] masks) {
    int best = Geometry.NO_CELL;
    double bestScore = -1;
    int bestWrong = 1;
    for (int cell = 0; cell < masks.length; cell++) {
      int wrong = Long.bitCount(masks[cell]) - 1;
      if (wrong > 0 && scores[cell] * bestWrong > bestScore * wrong) {
        best = cell;
        bestScore = scores[cell];
        bestWrong = wrong;
      }
    }
    return best;
  }
}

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

  /** What a digit with two places in a house is worth, beside a cell with two candidates. */
  private static final double WORTH_OF_TWO_PLACES = 0.6;

  private final int[][] houses;
  private final double[] scores;
  private long bestDigit;
  private double unit = 1;

  ConflictScores(int cellCount, int[][] houses) {
    this.houses = houses;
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
    bestDigit = best == Geometry.NO_CELL ? 0 : Long.lowestOneBit(masks[best]);
    return bestWrong == 1 ? best : orOneOfTwoPlaces(masks, best, bestScore / bestWrong);
  }

  /** Returns the digit to try in the last {@link #bestCell}, as a mask. */
  long bestDigit() {
    return bestDigit;
  }

  /** If a digit has two places in a house, then ruling out one settles the other too. */
  private int orOneOfTwoPlaces(long[] masks, int cell, double worth) {
    int best = cell;
    double toBeat = worth / WORTH_OF_TWO_PLACES;
    for (int[] house : houses) {
      long once = 0;
      long twice = 0;
      long more = 0;
      for (int member : house) {
        more |= twice & masks[member];
        twice |= once & masks[member];
        once |= masks[member];
      }
      for (int i = 0; twice != more && i < house.length; i++) {
        long digits = masks[house[i]] & twice & ~more;
        if (digits != 0 && scores[house[i]] > toBeat) {
          best = house[i];
          toBeat = scores[best];
          bestDigit = Long.lowestOneBit(digits);
        }
      }
    }
    return best;
  }
}

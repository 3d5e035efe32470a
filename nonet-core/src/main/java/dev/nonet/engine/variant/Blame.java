package dev.nonet.engine.variant;

import java.util.Arrays;

/**
 * Scores cells by their part in contradictions, of which the recent ones count most. A guess in a
 * cell with much blame and few candidates tends to fail soon, and so keeps the search small.
 */
final class Blame {
  /** What a constraint shares among its cells, against 1 for the cell of the guess that failed. */
  private static final double SHARE = 4;

  private static final double GROWTH = 1.0005;
  private static final double CEILING = 1e100;

  private final double[] scores;
  private double unit = 1;

  Blame(int cellCount) {
    scores = new double[cellCount];
    Arrays.fill(scores, unit);
  }

  void onConstraint(int[] cells) {
    double each = SHARE * unit / cells.length;
    for (int cell : cells) {
      scores[cell] += each;
    }
  }

  /** Ends the account of one contradiction. */
  void onGuess(int cell) {
    scores[cell] += unit;
    unit *= GROWTH;
    if (unit > CEILING) {
      Arrays.setAll(scores, other -> scores[other] / unit);
      unit = 1;
    }
  }

  /** Returns the open cell with most blame for each wrong candidate, or -1 if none is open. */
  int worst(long[] masks) {
    int worst = -1;
    double worstScore = -1;
    int worstWrong = 1;
    for (int cell = 0; cell < masks.length; cell++) {
      int wrong = Long.bitCount(masks[cell]) - 1;
      if (wrong > 0 && scores[cell] * worstWrong > worstScore * wrong) {
        worst = cell;
        worstScore = scores[cell];
        worstWrong = wrong;
      }
    }
    return worst;
  }
}

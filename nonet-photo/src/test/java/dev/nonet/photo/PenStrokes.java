package dev.nonet.photo;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.Random;

/** Digits as a pen moves to write them, in the usual styles, never twice the same. */
final class PenStrokes {
  /**
   * The styles of the digits from 1. A point is two figures, x and y, from the top left. A curve
   * passes through each point, and a slash starts a new one.
   */
  private static final String[][] STYLES = {
    {"40 44 49", "50 44 39", "13 32 50/50 55 59", "05 32 50/50 55 49", "22 40/40 45 49/19 49 79"},
    {"12 30 61 63 36 19/19 49 79", "11 40 62 46 19 07 27 59 79", "11 40 62 45 18/18 48 78"},
    {"11 40 62 34/34 66 58 39 08", "10 60/60 34/34 65 67 39 18", "10 40 61 43 24/24 55 67 49 19"},
    {
      "20 13 06/06 46 76/53 56 59",
      "50 23 06/06 46 76/50 55 59",
      "10 13 25 44 64/60 65 59",
      "40 15 16 46 76/54 49"
    },
    {"20 14/14 43 66 58 39 08/20 40 70", "70 40 20/20 14/14 44 66 49 18", "60 21 13 44 66 49 18"},
    {"50 22 06 29 58 66 45 16", "60 32 16 28 49 67 55 36 28", "40 13 17 39 68 65 45 27"},
    {
      "00 40 70/70 44 29",
      "00 40 70/70 54 39/15 45 75",
      "02 10/10 40 70/70 55 49",
      "11 41 60/60 55 39/25 74"
    },
    {
      "61 40 11 23 56 68 39 17 35 53 61",
      "40 12 34 62 40/34 17 39 67 34",
      "50 20 12 45 58 29 17 44 71"
    },
    {"61 30 12 24 53 61/61 65 58 39 18", "61 30 12 24 53 61/61 65 59", "60 30 12 34 62/60 55 39"},
  };

  private PenStrokes() {}

  /** Returns the path of the pen, about one unit high. */
  static Shape digit(int digit, Random random) {
    String[] styles = STYLES[digit - 1];
    return curves(styles[random.nextInt(styles.length)], random);
  }

  /** Returns strokes that mean nothing, as where a digit is crossed out. */
  static Shape scribble(Random random) {
    StringBuilder points = new StringBuilder("00");
    for (int count = 10 + random.nextInt(12); count > 0; count--) {
      points.append(' ').append(random.nextInt(10)).append(random.nextInt(10));
    }
    return curves(points.toString(), random);
  }

  private static Shape curves(String style, Random random) {
    // A point that two strokes share is moved alike for both.
    double[][] moved = new double[100][];
    Path2D path = new Path2D.Double();
    for (String stroke : style.split("/")) {
      String[] names = stroke.split(" ");
      double[][] points = new double[names.length][];
      for (int at = 0; at < names.length; at++) {
        int point = Integer.parseInt(names[at]);
        if (moved[point] == null) {
          moved[point] = new double[] {shaken(point / 10, random), shaken(point % 10, random)};
        }
        points[at] = moved[point];
      }
      addSpline(path, points);
    }
    return path;
  }

  private static double shaken(int figure, Random random) {
    return (figure + 0.42 * random.nextGaussian()) / 9;
  }

  /** Adds the Catmull-Rom spline through the points. */
  private static void addSpline(Path2D path, double[][] points) {
    path.moveTo(points[0][0], points[0][1]);
    for (int at = 1; at < points.length; at++) {
      double[] before = points[Math.max(0, at - 2)];
      double[] from = points[at - 1];
      double[] to = points[at];
      double[] after = points[Math.min(points.length - 1, at + 1)];
      path.curveTo(
          from[0] + (to[0] - before[0]) / 6,
          from[1] + (to[1] - before[1]) / 6,
          to[0] - (after[0] - from[0]) / 6,
          to[1] - (after[1] - from[1]) / 6,
          to[0],
          to[1]);
    }
  }
}

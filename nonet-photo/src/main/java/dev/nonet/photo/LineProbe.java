package dev.nonet.photo;

import java.util.Arrays;

/**
 * Looks for a dark line along one side of a cell, at each of several offsets across it. A line must
 * show in all three thirds of the side, which the stroke of a digit does not. The <em>depth</em> of
 * a line is the share by which it is darker than the paper on both sides.
 */
final class LineProbe {
  /** The distance between offsets, in cells. */
  static final double STEP = 1 / 40.0;

  /** The offsets run from {@code -REACH} to {@code REACH}. */
  static final int REACH = 9;

  /** Within so many steps on both sides, a line has given way to paper. */
  private static final int FLANK = 6;

  private static final int SAMPLES_A_THIRD = 4;

  private LineProbe() {}

  /** Returns the depth of a line at each offset. */
  static double[] depths(Plane plane, Point from, Point along, Point across) {
    double[] least = new double[2 * REACH + 1];
    double[] mean = new double[least.length];
    int thirds = 0;
    for (int third = 0; third < 3; third++) {
      // The outer thirds are sampled near the crossings, where no digit reaches.
      Point start = from.plus(along, 0.09 + 0.335 * third);
      if (plane.contains(start.plus(along, 0.075))) {
        double[] depths = valleys(profile(plane, start, along.times(0.05), across));
        for (int at = 0; at < least.length; at++) {
          // A line need not be quite parallel to the probe.
          double near = Math.max(depths[Math.max(0, at - 1)], depths[Math.min(2 * REACH, at + 1)]);
          near = Math.max(near, depths[at]);
          least[at] = thirds == 0 ? near : Math.min(least[at], near);
          mean[at] += depths[at];
        }
        thirds++;
      }
    }
    for (int at = 0; at < least.length && thirds > 0; at++) {
      least[at] = Math.min(least[at], mean[at] / thirds);
    }
    return least;
  }

  /** Returns the depth of the line that runs straight between two points, give or take a little. */
  static double depth(Plane plane, Point from, Point to, Point across) {
    double[] depths = depths(plane, from, to.minus(from), across);
    return Arrays.stream(depths, REACH - 3, REACH + 4).max().orElseThrow();
  }

  /** Returns the darkness of that line times its width, which tells thick from thin in any blur. */
  static double weight(Plane plane, Point from, Point to, Point across) {
    double[] weights = new double[3];
    for (int third = 0; third < 3; third++) {
      Point start = from.towards(to, 0.17 + 0.24 * third);
      double[] profile = profile(plane, start, to.minus(from).times(0.06), across);
      int middle = REACH + FLANK;
      double paper = flanks(profile, middle);
      for (int at = middle - 3; at <= middle + 3; at++) {
        weights[third] += Math.max(0, 1 - profile[at] / (paper + 1));
      }
    }
    Arrays.sort(weights);
    return weights[1];
  }

  private static double[] profile(Plane plane, Point start, Point step, Point across) {
    double[] profile = new double[2 * (REACH + FLANK) + 1];
    for (int at = 0; at < profile.length; at++) {
      double offset = (at - REACH - FLANK) * STEP;
      double x = start.x() + offset * across.x();
      double y = start.y() + offset * across.y();
      for (int sample = 0; sample < SAMPLES_A_THIRD; sample++) {
        profile[at] += plane.at(x + sample * step.x(), y + sample * step.y()) / SAMPLES_A_THIRD;
      }
    }
    return profile;
  }

  private static double[] valleys(double[] profile) {
    double[] depths = new double[2 * REACH + 1];
    for (int at = 0; at < depths.length; at++) {
      double paper = flanks(profile, at + FLANK);
      // The constant keeps noise in deep shadow from counting for much.
      depths[at] = Math.max(0, (paper - profile[at + FLANK]) / (paper + 20));
    }
    return depths;
  }

  /** Returns the brightness of the darker side. */
  private static double flanks(double[] profile, int at) {
    double before = 0;
    double after = 0;
    for (int distance = 1; distance <= FLANK; distance++) {
      before = Math.max(before, profile[at - distance]);
      after = Math.max(after, profile[at + distance]);
    }
    return Math.min(before, after);
  }
}

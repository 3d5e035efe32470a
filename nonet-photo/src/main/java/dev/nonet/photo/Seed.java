package dev.nonet.photo;

import boofcv.alg.filter.binary.BinaryImageOps;
import boofcv.alg.filter.binary.Contour;
import boofcv.alg.filter.binary.ThresholdImageOps;
import boofcv.struct.ConfigLength;
import boofcv.struct.ConnectRule;
import boofcv.struct.image.GrayU8;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * What may be one cell of a grid, from which to look for the others.
 *
 * @param right the step to the next cell, whichever of its sides is nearest to pointing right
 */
record Seed(Point middle, Point right, Point down) {
  /** The sides of the cells that are looked for in a plane. Larger ones show in its half. */
  static final int SMALLEST = 13;

  private static final int LARGEST = 66;
  private static final int SIDE_OF_NEIGHBOURHOOD = 21;

  /** Ink is darker than this share of its neighbourhood. */
  private static final float INK = 0.975f;

  /** Returns the roughly square holes in the dark lines of a plane. */
  static List<Seed> find(Plane plane) {
    ConfigLength side = ConfigLength.fixed(SIDE_OF_NEIGHBOURHOOD);
    GrayU8 ink =
        ThresholdImageOps.localMean(plane.image(), null, side, INK, true, null, null, null);
    List<Seed> seeds = new ArrayList<>();
    for (Contour contour : BinaryImageOps.contour(ink, ConnectRule.EIGHT, null)) {
      for (var hole : contour.internal) {
        if (hole.size() > 3 * SMALLEST && hole.size() < 8 * LARGEST) {
          square(hole.stream().map(pixel -> new Point(pixel.x, pixel.y)).toList())
              .ifPresent(seeds::add);
        }
      }
    }
    return seeds;
  }

  private static Optional<Seed> square(List<Point> outline) {
    Point first = farthest(outline, outline.get(0)::distance);
    Point c = farthest(outline, first::distance);
    Point a = farthest(outline, c::distance);
    Point b = farthest(outline, point -> point.minus(a).cross(c.minus(a)));
    Point d = farthest(outline, point -> c.minus(a).cross(point.minus(a)));
    Point right = b.minus(a).towards(c.minus(d), 0.5);
    Point down = d.minus(a).towards(c.minus(b), 0.5);
    double shorter = Math.min(right.length(), down.length());
    double longer = Math.max(right.length(), down.length());
    boolean isSquare =
        shorter >= SMALLEST
            && longer <= Math.min(LARGEST, 1.8 * shorter)
            && right.cross(down) > 0.8 * shorter * longer
            && a.towards(c, 0.5).distance(b.towards(d, 0.5)) < 0.1 * shorter;
    if (!isSquare) {
      return Optional.empty();
    }
    // The outline runs along the inside of the lines.
    double toPitch = 1.04 + 1 / shorter;
    Point middle = a.towards(c, 0.5).towards(b.towards(d, 0.5), 0.5);
    Seed seed = new Seed(middle, right.times(toPitch), down.times(toPitch));
    for (int turn = 0; turn < 3 && seed.right.x() < Math.abs(seed.right.y()); turn++) {
      seed = new Seed(middle, seed.down, seed.right.times(-1));
    }
    return Optional.of(seed);
  }

  private static Point farthest(List<Point> outline, ToDoubleFunction<Point> distance) {
    return Collections.max(outline, Comparator.comparingDouble(distance));
  }

  /** Returns the middle cell, if this is a box whose thin lines were too faint to part it. */
  Seed third() {
    return new Seed(middle, right.times(1 / 3.0), down.times(1 / 3.0));
  }

  Point corner(int column, int row) {
    return middle.plus(right, column - 0.5).plus(down, row - 0.5);
  }
}

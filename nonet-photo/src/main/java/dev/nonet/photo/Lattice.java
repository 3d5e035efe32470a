package dev.nonet.photo;

import static dev.nonet.photo.LineProbe.REACH;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The crossings of lines that can be reached from a seed, one cell at a time. Each is looked for
 * where its neighbours suggest, so the lattice follows perspective, curl and creases.
 */
final class Lattice {
  /** A crossing, counted from the seed's top left corner. It also names the cell below right. */
  record Node(int column, int row) {
    Node plus(int columns, int rows) {
      return new Node(column + columns, row + rows);
    }

    List<Node> neighbours() {
      return List.of(plus(1, 0), plus(0, 1), plus(-1, 0), plus(0, -1));
    }
  }

  /** Where a node is expected, and the steps from there to the next ones. */
  record Frame(Point place, Point right, Point down) {}

  /** A line found near where it was expected. The offset is in cells. */
  private record Line(double offset, double depth) {}

  /** The least {@linkplain LineProbe depth} at which a line can be told from the grain of paper. */
  static final double FAINTEST = 0.012;

  private static final int FARTHEST = 17;
  private static final List<Node> SEED_CORNERS =
      List.of(new Node(0, 0), new Node(1, 0), new Node(0, 1), new Node(1, 1));

  private final Plane plane;
  private final Map<Node, Point> found = new LinkedHashMap<>();
  private double threshold = FAINTEST;
  private int searches;

  Lattice(Plane plane, Seed seed) {
    this.plane = plane;
    if (settle(seed)) {
      grow();
      dropOutliers();
    } else {
      found.clear();
    }
  }

  Set<Node> nodes() {
    return found.keySet();
  }

  /** Returns how many crossings were looked for, as a measure of work. */
  int searches() {
    return searches;
  }

  boolean hasNodeNear(Point point, double distance) {
    return found.values().stream().anyMatch(place -> place.distance(point) < distance);
  }

  /** Returns where a node was found, or else where it should be. */
  Frame frame(Node node) {
    Frame expected = expect(node, true);
    return new Frame(found.getOrDefault(node, expected.place), expected.right, expected.down);
  }

  /** Returns the depth that the probe finds in a cell, on the path that best avoids its ink. */
  double grain(Node cell) {
    Frame frame = frame(cell);
    double least = 1;
    for (double offset : new double[] {0.22, 0.36}) {
      least = Math.min(least, depth(frame.place.plus(frame.down, offset), frame.right, frame.down));
      least =
          Math.min(least, depth(frame.place.plus(frame.right, offset), frame.down, frame.right));
    }
    return least;
  }

  private double depth(Point from, Point along, Point across) {
    return LineProbe.depth(plane, from, from.plus(along, 1), across);
  }

  /** Moves the seed's corners onto crossings, and learns from its sides how deep a line is. */
  private boolean settle(Seed seed) {
    SEED_CORNERS.forEach(node -> found.put(node, seed.corner(node.column, node.row)));
    for (int round = 0; round < 2; round++) {
      for (Node node : SEED_CORNERS) {
        Point place = search(frame(node));
        if (place == null) {
          return false;
        }
        found.put(node, place);
      }
    }
    double weakest = 1;
    for (int side = 0; side < 2; side++) {
      Frame start = frame(new Node(side, side));
      int sign = 1 - 2 * side;
      weakest = Math.min(weakest, depth(start.place, start.right.times(sign), start.down));
      weakest = Math.min(weakest, depth(start.place, start.down.times(sign), start.right));
    }
    threshold = Math.max(FAINTEST, 0.25 * weakest);
    return weakest > Math.max(FAINTEST, 3 * grain(SEED_CORNERS.get(0)));
  }

  private void grow() {
    Queue<Node> waiting = new ArrayDeque<>();
    SEED_CORNERS.forEach(node -> waiting.addAll(node.neighbours()));
    while (!waiting.isEmpty()) {
      Node node = waiting.remove();
      if (!found.containsKey(node)
          && Math.max(Math.abs(node.column), Math.abs(node.row)) <= FARTHEST) {
        Point place = search(expect(node, false));
        if (place != null) {
          found.put(node, place);
          waiting.addAll(node.neighbours());
        }
      }
    }
  }

  /** Forgets the crossings that are out of line with those around them. */
  private void dropOutliers() {
    for (Node node : new ArrayList<>(found.keySet())) {
      if (!SEED_CORNERS.contains(node)) {
        Frame expected = expect(node, false);
        if (expected.place.distance(frame(node).place) > 0.17 * expected.right.length()) {
          found.remove(node);
        }
      }
    }
  }

  private @Nullable Point search(Frame frame) {
    searches++;
    if (!(frame.right.cross(frame.down) > Seed.SMALLEST * Seed.SMALLEST / 3.0)) {
      return null;
    }
    Line horizontal = line(frame.place, frame.right, frame.down);
    if (horizontal.depth < threshold) {
      return null;
    }
    Point onHorizontal = frame.place.plus(frame.down, horizontal.offset);
    Line vertical = line(onHorizontal, frame.down, frame.right);
    return vertical.depth < threshold ? null : onHorizontal.plus(frame.right, vertical.offset);
  }

  /** Returns the best line through a place, which may end there. */
  private Line line(Point place, Point along, Point across) {
    double[] ahead = LineProbe.depths(plane, place, along, across);
    double[] behind = LineProbe.depths(plane, place, along.times(-1), across);
    double[] scores = new double[ahead.length];
    int best = 0;
    for (int at = 0; at < scores.length; at++) {
      double distance = (at - REACH) / (double) REACH;
      scores[at] = (ahead[at] + behind[at]) * (1 - 0.6 * distance * distance);
      best = scores[at] > scores[best] ? at : best;
    }
    // A thick line has a flat peak, of which the middle is wanted.
    double moment = 0;
    double mass = Double.MIN_NORMAL;
    for (int at = Math.max(0, best - 3); at <= Math.min(2 * REACH, best + 3); at++) {
      double excess = Math.max(0, scores[at] - scores[best] / 2);
      moment += excess * (at - REACH);
      mass += excess;
    }
    return new Line(LineProbe.STEP * moment / mass, Math.max(ahead[best], behind[best]));
  }

  /** Fits an affine map by least squares, in which near nodes count for far more than others. */
  private Frame expect(Node node, boolean countsItself) {
    // The normal equations for (1, column, row), with the sums for x and y as last columns.
    double[][] sums = new double[3][5];
    found.forEach(
        (other, place) -> {
          double[] terms = {
            1, other.column - node.column, other.row - node.row, place.x(), place.y()
          };
          double distance = 1 + terms[1] * terms[1] + terms[2] * terms[2];
          double weight = distance == 1 && !countsItself ? 0 : 1 / (distance * distance * distance);
          for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 5; column++) {
              sums[row][column] += weight * terms[row] * terms[column];
            }
          }
        });
    for (int pivot = 0; pivot < 3; pivot++) {
      for (int row = 0; row < 3; row++) {
        double factor = row == pivot ? 0 : sums[row][pivot] / sums[pivot][pivot];
        for (int column = 0; column < 5; column++) {
          sums[row][column] -= factor * sums[pivot][column];
        }
      }
    }
    return new Frame(solved(sums, 0), solved(sums, 1), solved(sums, 2));
  }

  private static Point solved(double[][] diagonal, int row) {
    return new Point(diagonal[row][3], diagonal[row][4]).times(1 / diagonal[row][row]);
  }
}

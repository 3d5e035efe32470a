package dev.nonet.print.canvas;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * How much of each pixel a shape covers, measured along several scan lines in each row. Java's own
 * rasterizer will not start without the display that the environment names, and a library may not
 * declare the whole JVM headless.
 */
final class Coverage {
  private static final int LINES = 8;
  private static final int STEPS = 32;

  /** The amount of a pixel that is wholly covered: so many scan lines of so many steps. */
  static final int FULL = LINES * STEPS;

  /** How far, in pixels, a curve may lie from the straight lines that stand for it. */
  private static final double FLATNESS = 0.02;

  /** Takes the pixels of a row from one column up to another, all covered by the same amount. */
  interface RunAction {
    void accept(int row, int from, int to, int amount);
  }

  /** Four ints a run, as an action takes them. */
  private final int[] runs;

  Coverage(Shape shape) {
    Rectangle bounds = shape.getBounds();
    PathIterator path = shape.getPathIterator(null, FLATNESS);
    int insideBits = path.getWindingRule() == PathIterator.WIND_EVEN_ODD ? 1 : -1;
    long[] crossings = crossings(path, bounds);
    IntStream.Builder found = IntStream.builder();
    // By how much the amount changes from each pixel of a row to the next.
    int[] changes = new int[bounds.width + 2];
    int winding = 0;
    for (int i = 0; i < crossings.length; i++) {
      int step = (int) crossings[i] >> 1;
      int before = (winding & insideBits) == 0 ? 0 : 1;
      winding += (crossings[i] & 1) == 0 ? -1 : 1;
      int sign = ((winding & insideBits) == 0 ? 0 : 1) - before;
      changes[step / STEPS] += sign * (STEPS - step % STEPS);
      changes[step / STEPS + 1] += sign * (step % STEPS);
      if (i + 1 == crossings.length || rowOf(crossings[i + 1]) != rowOf(crossings[i])) {
        addRuns(bounds.y + rowOf(crossings[i]), bounds.x, changes, found);
        Arrays.fill(changes, 0);
      }
    }
    runs = found.build().toArray();
  }

  void forEachRun(RunAction action) {
    for (int i = 0; i < runs.length; i += 4) {
      action.accept(runs[i], runs[i + 1], runs[i + 2], runs[i + 3]);
    }
  }

  /**
   * Returns where the outline crosses the scan lines, in reading order.
   *
   * <pre>
   * bits  63 .. 32       31 .. 1                     0
   *       the scan line  the step along that line    whether the outline runs downwards
   * </pre>
   */
  private static long[] crossings(PathIterator path, Rectangle bounds) {
    LongStream.Builder crossings = LongStream.builder();
    double[] coordinates = new double[6];
    Point start = new Point(0, 0);
    Point last = start;
    for (; !path.isDone(); path.next()) {
      int segment = path.currentSegment(coordinates);
      Point next =
          new Point((coordinates[0] - bounds.x) * STEPS, (coordinates[1] - bounds.y) * LINES);
      cross(last, segment == PathIterator.SEG_LINETO ? next : start, crossings);
      start = segment == PathIterator.SEG_MOVETO ? next : start;
      last = segment == PathIterator.SEG_CLOSE ? start : next;
    }
    cross(last, start, crossings);
    return crossings.build().sorted().toArray();
  }

  private static void cross(Point from, Point to, LongStream.Builder crossings) {
    long end = Math.round(Math.max(from.y(), to.y()));
    for (long line = Math.round(Math.min(from.y(), to.y())); line < end; line++) {
      double x = from.x() + (to.x() - from.x()) * (line + 0.5 - from.y()) / (to.y() - from.y());
      crossings.add((line << Integer.SIZE) | (Math.round(x) << 1) | (to.y() > from.y() ? 1 : 0));
    }
  }

  private static int rowOf(long crossing) {
    return (int) (crossing >> Integer.SIZE) / LINES;
  }

  private static void addRuns(int row, int left, int[] changes, IntStream.Builder runs) {
    int amount = 0;
    int from = 0;
    for (int column = 0; column < changes.length; column++) {
      if (changes[column] != 0) {
        if (amount != 0) {
          runs.add(row).add(left + from).add(left + column).add(amount);
        }
        amount += changes[column];
        from = column;
      }
    }
  }
}

package dev.nonet.print.draw;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A line through cells. One that would cover another runs beside it, and plain lines of one kind
 * stop short of each other, or they would read as one.
 *
 * @param isOrdered whether the order of the cells matters; if not, the line may branch
 */
record LinePainter(String picture, LineEnds ends, List<Pen> pens, boolean isOrdered)
    implements RulePainter {
  private static final List<Point> SAMPLE = List.of(new Point(-1, 0), new Point(1, 0));
  private static final List<Double> LANES = List.of(0.0, 0.2, -0.2);

  /** The way between two cells, in one lane. Two diagonals that cross differ in their slope. */
  private record Stretch(Point middle, boolean falls, Layer layer, double lane) {}

  static RulePainter of(String picture, LineEnds ends, Pen... pens) {
    return new LinePainter(picture, ends, List.of(pens), true);
  }

  static RulePainter inAnyOrder(String picture, Pen... pens) {
    return new LinePainter(picture, LineEnds.PLAIN, List.of(pens), false);
  }

  @Override
  public boolean draw(Rule rule, Scene scene) {
    CellPlaces cells = scene.cells();
    int[] path = isOrdered || cells.isPath(rule.cells()) ? rule.cells() : tour(rule.cells(), cells);
    if (path.length < 2 || !cells.isPath(path)) {
      return false;
    }
    Point shift = claimLane(rule, path, scene);
    if (shift == null) {
      return false;
    }
    CellPlaces.setOf(path).forEach(cell -> scene.claim(rule.id(), cell));
    List<Point> points = ends.shifted(cells.centres(path), shift);
    scene.add(
        ends.layer(),
        rule,
        canvas -> {
          double atStart = gap(rule, path[0], scene);
          double atEnd = gap(rule, path[path.length - 1], scene);
          paint(canvas, LineEnds.trimmed(points, atStart, atEnd));
        });
    String marked = addNumber(rule, points, scene) ? " marked " + RulePainter.number(rule) : "";
    scene.note(RulePainter.legend(picture + marked, rule), canvas -> paint(canvas, SAMPLE));
    return true;
  }

  private void paint(Canvas canvas, List<Point> points) {
    ends.paint(canvas, points, pens);
  }

  private double gap(Rule rule, int end, Scene scene) {
    return ends == LineEnds.PLAIN && scene.claims(rule.id(), end) > 1 ? 0.3 : 0;
  }

  /** Numbers a line if others of its kind have another number, and returns whether it did. */
  private static boolean addNumber(Rule rule, List<Point> points, Scene scene) {
    if (rule.numbers().length == 0
        || scene.puzzle().rules().stream()
            .filter(other -> other.id().equals(rule.id()))
            .allMatch(other -> Arrays.equals(other.numbers(), rule.numbers()))) {
      return false;
    }
    String number = RulePainter.number(rule);
    Point at = points.get(0).halfwayTo(points.get(1));
    scene.add(Layer.CLUES, rule, canvas -> EdgeMarks.paintOnPaper(canvas, number, at, 0.26));
    return true;
  }

  /** Returns how far the line must move aside to cover no other, or null if there is no room. */
  private @Nullable Point claimLane(Rule rule, int[] path, Scene scene) {
    List<Point> points = scene.cells().centres(path);
    // Thermometers and arrows that branch from one bulb share their first stretches.
    Object owner =
        ends == LineEnds.BULB || ends == LineEnds.ARROW ? List.of(rule.id(), path[0]) : rule;
    Point aside = new Point(1, 1);
    for (double lane : LANES) {
      Set<Stretch> stretches = new HashSet<>();
      boolean isFree = true;
      for (int i = 1; i < path.length; i++) {
        Point way = points.get(i).minus(points.get(i - 1));
        boolean falls = way.x() * way.y() > 0;
        Stretch stretch =
            new Stretch(points.get(i).halfwayTo(points.get(i - 1)), falls, ends.layer(), lane);
        stretches.add(stretch);
        if (scene.claims(stretch) > scene.claims(stretch, owner)) {
          isFree = false;
          aside = falls ? new Point(1, -1) : aside;
        }
      }
      if (isFree) {
        stretches.forEach(scene::claim);
        stretches.forEach(stretch -> scene.claim(stretch, owner));
        return aside.times(lane);
      }
    }
    return null;
  }

  /** Returns a walk that reaches all the cells, going back where it must, or none. */
  private static int[] tour(int[] group, CellPlaces cells) {
    List<Integer> rest = new ArrayList<>(CellPlaces.setOf(group));
    Deque<Integer> trail = new ArrayDeque<>(List.of(rest.remove(0)));
    IntStream.Builder walk = IntStream.builder();
    while (!trail.isEmpty()) {
      int here = trail.getFirst();
      walk.add(here);
      if (rest.isEmpty()) {
        return walk.build().toArray();
      }
      Optional<Integer> next =
          rest.stream()
              .filter(cell -> cells.touch(here, cell))
              .min(Comparator.comparing(cell -> !cells.grid().areAdjacent(here, cell)));
      next.ifPresent(rest::remove);
      next.ifPresentOrElse(trail::push, trail::pop);
    }
    return new int[0];
  }
}

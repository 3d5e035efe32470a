package dev.nonet.print.draw;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleType;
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
  private static final double GAP = 0.3;

  /** The {@link Scene#claim} key for a point between two cells that a line passes. */
  private static final String CROSSING = "crossing";

  /** The way between two cells, in one lane. Two diagonals that cross differ in their slope. */
  private record Stretch(Point middle, boolean falls, ZOrder order, double lane) {}

  @Override
  public boolean draw(Rule rule, Scene scene) {
    CellPlaces cells = scene.cells();
    int[] path = isOrdered || cells.isPath(rule.cells()) ? rule.cells() : tour(rule.cells(), cells);
    RuleType type = RuleTypes.of(rule);
    boolean isClue = !type.legend(rule).equals(type.demand(rule));
    boolean isMarked = !isClue && hasOtherNumbers(rule, scene);
    String number = RulePainter.number(rule);
    if (!draw(rule, path, isClue || isMarked ? number : "", scene)) {
      return false;
    }
    scene.note(
        RulePainter.legend(picture + (isMarked ? " marked " + number : ""), rule),
        this::paintSample);
    return true;
  }

  /** Draws one line of a rule with a label, which may be empty, and returns whether it could. */
  boolean draw(Rule rule, int[] path, String label, Scene scene) {
    Point shift =
        path.length > 1 && scene.cells().isPath(path) ? claimLane(rule, path, scene) : null;
    if (shift == null) {
      return false;
    }
    // Lines with heads are read as one whatever their type.
    Object kind = ends == LineEnds.HEAD ? ends : rule.id();
    CellPlaces.setOf(path).forEach(cell -> scene.claim(kind, cell));
    List<Point> points = ends.shifted(scene.cells().centres(path), shift);
    boolean isLoopWithHead = ends == LineEnds.HEAD && path[0] == path[path.length - 1];
    scene.add(
        ends.order(),
        rule,
        canvas -> {
          double atStart = gap(kind, path[0], scene);
          double atEnd = isLoopWithHead ? GAP : gap(kind, path[path.length - 1], scene);
          ends.paint(canvas, LineEnds.trimmed(points, atStart, atEnd), pens);
        });
    if (!label.isEmpty()) {
      scene.add(
          ZOrder.CLUES,
          rule,
          canvas -> EdgeMarks.paintOnPaper(canvas, label, placeOfLabel(points, scene), 0.26));
    }
    return true;
  }

  void paintSample(Canvas canvas) {
    ends.paint(canvas, SAMPLE, pens);
  }

  private double gap(Object kind, int end, Scene scene) {
    return (ends == LineEnds.PLAIN || ends == LineEnds.HEAD) && scene.claims(kind, end) > 1
        ? GAP
        : 0;
  }

  private static boolean hasOtherNumbers(Rule rule, Scene scene) {
    return rule.numbers().length > 0
        && scene.rules().stream()
            .filter(other -> other.id().equals(rule.id()))
            .anyMatch(other -> !Arrays.equals(other.numbers(), rule.numbers()));
  }

  /**
   * Returns the middle of the first stretch without a dot or a crossing, or else a point near the
   * start.
   */
  private static Point placeOfLabel(List<Point> points, Scene scene) {
    return IntStream.range(1, points.size())
        .mapToObj(i -> points.get(i - 1).halfwayTo(points.get(i)))
        .filter(at -> scene.claims(EdgeMarks.SIDE, at) == 0 && scene.claims(CROSSING, at) < 2)
        .findFirst()
        .orElse(points.get(0).towards(points.get(1), 0.28));
  }

  /** Returns how far the line must move aside to cover no other, or null if there is no room. */
  private @Nullable Point claimLane(Rule rule, int[] path, Scene scene) {
    List<Point> points = scene.cells().centres(path);
    // Thermometers and arrows that branch from one bulb share their first stretches.
    Object owner =
        ends == LineEnds.BULB || ends == LineEnds.ARROW ? List.of(rule.id(), path[0]) : path;
    Point aside = new Point(1, 1);
    for (double lane : LANES) {
      Set<Stretch> stretches = new HashSet<>();
      boolean isFree = true;
      for (int i = 1; i < path.length; i++) {
        Point way = points.get(i).minus(points.get(i - 1));
        boolean falls = way.x() * way.y() > 0;
        Stretch stretch =
            new Stretch(points.get(i).halfwayTo(points.get(i - 1)), falls, ends.order(), lane);
        stretches.add(stretch);
        if (scene.claims(stretch) > scene.claims(stretch, owner)) {
          isFree = false;
          aside = falls ? new Point(1, -1) : aside;
        }
      }
      if (isFree) {
        stretches.forEach(scene::claim);
        stretches.forEach(stretch -> scene.claim(stretch, owner));
        stretches.forEach(stretch -> scene.claim(CROSSING, stretch.middle()));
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
              .min(Comparator.comparing(cell -> !Runs.areAdjacent(cells.grid(), here, cell)));
      next.ifPresent(rest::remove);
      next.ifPresentOrElse(trail::push, trail::pop);
    }
    return new int[0];
  }
}

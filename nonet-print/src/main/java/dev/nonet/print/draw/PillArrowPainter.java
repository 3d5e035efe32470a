package dev.nonet.print.draw;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.Rule;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** An arrow from a pill, whose digits are read to the right or downwards. */
final class PillArrowPainter implements RulePainter {
  private static final List<Point> SAMPLE =
      List.of(new Point(-1, 0), new Point(-0.3, 0), new Point(1, 0));

  @Override
  public boolean draw(Rule rule, Scene scene) {
    CellPlaces cells = scene.cells();
    int[] pill = rule.groups()[0];
    int[] arrow = rule.groups()[1];
    Optional<Point> root =
        Arrays.stream(pill)
            .filter(cell -> cells.touch(cell, arrow[0]))
            .mapToObj(cells::centre)
            .min(Comparator.comparingDouble(cells.centre(arrow[0])::distanceTo));
    if (root.isEmpty()
        || !cells.isPath(arrow)
        || !(runs(pill, 1, 0, cells) || runs(pill, 0, 1, cells))) {
      return false;
    }
    List<Point> shaft = new ArrayList<>(cells.centres(arrow));
    shaft.add(0, root.get());
    Point from = cells.centre(pill[0]);
    Point to = cells.centre(pill[pill.length - 1]);
    scene.add(ZOrder.THIN_LINES, rule, canvas -> paint(canvas, from, to, shaft));
    scene.note(
        RulePainter.legend("An arrow from a pill, read to the right or downwards", rule),
        canvas -> paint(canvas, SAMPLE.get(0), SAMPLE.get(1), SAMPLE.subList(1, 3)));
    return true;
  }

  private static boolean runs(int[] pill, int right, int down, CellPlaces cells) {
    return IntStream.range(1, pill.length)
        .allMatch(i -> pill[i] == cells.beside(pill[i - 1], right, down));
  }

  private static void paint(Canvas canvas, Point from, Point to, List<Point> shaft) {
    Shape pill = BasicShapes.pill(from, to, LineEnds.RADIUS);
    // A slanting shaft may leave by a round end or, further on, by a straight side.
    Point probe = shaft.get(0).towards(shaft.get(1), LineEnds.RADIUS * 1.1);
    boolean isStillInside = pill.contains(probe.x(), probe.y());
    LineEnds.paintShaft(canvas, shaft, LineEnds.RADIUS * (isStillInside ? Math.sqrt(2) : 1));
    canvas.stroke(pill, LineEnds.THIN);
  }
}

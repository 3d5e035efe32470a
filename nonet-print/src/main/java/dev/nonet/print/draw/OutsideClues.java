package dev.nonet.print.draw;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Runs;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Numbers around the grid. Those that want the same place stand one behind another. */
final class OutsideClues {
  private static final String PLACE = "outside";
  private static final String DIAGONAL = "outside diagonal";
  private static final Pen PEN = Pen.round(Colour.CLUE, 0.028);
  private static final TextStyle NUMBER = TextStyle.bold(0.44, Colour.CLUE);
  private static final List<Point> DIAGONALS =
      List.of(new Point(1, 1), new Point(-1, 1), new Point(1, -1), new Point(-1, -1));

  private OutsideClues() {}

  /** A clue at the end of a row or column, in a frame that tells its kind. */
  static RulePainter facing(@Nullable Frame frame, double radius, String picture) {
    return (rule, scene) -> {
      List<Point> line = scene.cells().centres(rule.cells());
      Point outwards = line.size() == 1 ? new Point(-1, 0) : line.get(0).minus(line.get(1));
      Point place = line.get(0).plus(outwards);
      if (!isClear(rule, outwards, scene)) {
        return false;
      }
      int behind = scene.claim(PLACE, place) + Math.min(1, scene.claims(DIAGONAL, place));
      Point at = place.plus(outwards.times(0.8 * behind - 0.05));
      String number = RulePainter.number(rule);
      scene.include(at, Math.max(0.36, radius));
      scene.add(
          ZOrder.CLUES,
          rule,
          canvas -> {
            if (frame == null) {
              canvas.label(number, at, canvas.legible(NUMBER, 0.6).fitting(number, 0.8));
            } else {
              TextStyle style = NUMBER.times(0.85).fitting(number, 0.5);
              double scale = canvas.enlargement(style, 1.4);
              canvas.stroke(frame.around(at, scale * radius), PEN);
              canvas.label(number, at, style.times(scale));
            }
          });
      scene.note(RulePainter.legend(picture, rule));
      return true;
    };
  }

  /**
   * Returns whether a clue can stand outside all grids, from where it is seen to mean its own cells
   * and no more.
   */
  private static boolean isClear(Rule rule, Point outwards, Scene scene) {
    int[] cells = rule.cells();
    Point place = scene.cells().centre(cells[0]).plus(outwards);
    return cells[0] < scene.grid().gridCellCount()
        && !scene.cells().outline().contains(place.x(), place.y())
        && Arrays.equals(
            cells, Runs.toEdge(scene.grid(), cells[0], (int) -outwards.y(), (int) -outwards.x()));
  }

  static boolean littleKiller(Rule rule, Scene scene) {
    Point first = scene.cells().centre(rule.cells()[0]);
    Optional<Point> found =
        DIAGONALS.stream().filter(way -> isClear(rule, way.times(-1), scene)).findFirst();
    if (found.isEmpty() || scene.claim(DIAGONAL, first, found.get()) > 0) {
      return false;
    }
    Point way = found.get();
    Point place = first.minus(way);
    scene.claim(DIAGONAL, place);
    scene.include(place, 0.3);
    scene.add(ZOrder.CLUES, rule, canvas -> paintLittleKiller(canvas, rule, scene, place, way));
    scene.note(RulePainter.legend("A diagonal with an arrow outside, repeats allowed", rule));
    return true;
  }

  /** Two clues that share a place are smaller, and each leans towards its arrow. */
  private static void paintLittleKiller(
      Canvas canvas, Rule rule, Scene scene, Point place, Point way) {
    Point tip = place.plus(way.times(0.44));
    canvas.stroke(BasicShapes.line(place.plus(way.times(0.24)), tip), PEN);
    canvas.stroke(BasicShapes.chevron(tip, place.directionTo(tip), 0.1, 0.08), PEN);
    String number = RulePainter.number(rule);
    if (scene.claims(DIAGONAL, place) == 1) {
      TextStyle usual = NUMBER.times(0.9);
      TextStyle style = canvas.legible(usual, 0.55).fitting(number, 0.7);
      // A larger number backs away from its arrow.
      double back = Math.max(0, style.size() - usual.size()) / 2;
      canvas.label(number, place.minus(way.times(back)), style);
    } else {
      boolean isAboveOrBelow = place.y() < 0 || place.y() > scene.grid().rowCount();
      TextStyle usual = NUMBER.times(0.7);
      boolean isHemmedIn = isAboveOrBelow && scene.claims(DIAGONAL, place.plus(way.x(), 0)) > 1;
      TextStyle style = canvas.legible(usual, 0.5).fitting(number, isHemmedIn ? 0.44 : 0.64);
      double growth = Math.max(0, style.size() - usual.size());
      Point lean =
          isAboveOrBelow
              ? new Point(way.x() * (0.24 + 0.6 * growth), -way.y() * growth / 2)
              : new Point(-way.x() * (0.05 + growth), way.y() * (0.19 + growth / 4));
      canvas.label(number, place.plus(lean), style);
    }
  }
}

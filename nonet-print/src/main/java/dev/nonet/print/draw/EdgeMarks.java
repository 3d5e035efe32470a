package dev.nonet.print.draw;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Ink;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.Type;
import dev.nonet.puzzle.Rule;
import java.awt.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.function.BiConsumer;

/** Marks on the side between two cells, and on the corner between four. */
final class EdgeMarks {
  private static final Pen RIM = Pen.round(Ink.CLUE, 0.025);

  private EdgeMarks() {}

  /** A dot, which shows its number unless that is the usual one. */
  static Look dot(Ink ink, int usual, String name, String meaning) {
    return (rule, scene) -> {
      boolean isUsual = rule.numbers()[0] == usual;
      String number = Look.fillIn("#", rule);
      Type type = Type.bold(0.23, ink == Ink.PAPER ? Ink.CLUE : Ink.PAPER).fitting(number, 0.24);
      return onSide(
          rule,
          scene,
          Look.fillIn(name + (isUsual ? ": " : " with #: ") + meaning, rule),
          (canvas, at) -> {
            paintDisc(canvas, at, isUsual ? 0.11 : 0.15, ink);
            if (!isUsual) {
              canvas.label(number, at, type);
            }
          });
    };
  }

  static Look numeral(String letter, int sum) {
    return (rule, scene) ->
        onSide(
            rule,
            scene,
            letter + ": the two values add up to " + sum + ".",
            (canvas, at) -> paintOnPaper(canvas, letter, at, 0.34));
  }

  static boolean greater(Rule rule, Scene scene) {
    List<Point> ends = scene.cells().centres(rule.cells());
    Point direction = ends.get(0).directionTo(ends.get(1));
    return onSide(
        rule,
        scene,
        "An angle between two cells points at the smaller value.",
        (canvas, at) -> {
          Shape sign = Shapes.chevron(at.plus(direction.times(0.09)), direction, 0.18, 0.12);
          canvas.fill(Shapes.circle(at, 0.16), Ink.PAPER);
          canvas.stroke(sign, Pen.round(Ink.CLUE, 0.035));
        });
  }

  /** Several marks on one side stand in a row along it. */
  private static boolean onSide(
      Rule rule, Scene scene, String legend, BiConsumer<Canvas, Point> mark) {
    int[] pair = rule.cells();
    List<Point> ends = scene.cells().centres(pair);
    Point middle = ends.get(0).halfwayTo(ends.get(1));
    if (!scene.cells().shareSide(pair[0], pair[1]) || scene.claims("side", middle) == 3) {
      return false;
    }
    int place = scene.claim("side", middle);
    Point along = ends.get(0).x() == middle.x() ? new Point(0.32, 0) : new Point(0, 0.32);
    scene.add(
        Layer.CLUES,
        rule,
        canvas -> {
          double offset = place - (scene.claims("side", middle) - 1) / 2.0;
          mark.accept(canvas, middle.plus(along.times(offset)));
        });
    scene.note(legend);
    return true;
  }

  static boolean quadruple(Rule rule, Scene scene) {
    Cells cells = scene.cells();
    SortedSet<Integer> around = Cells.setOf(rule.cells());
    int first = around.first();
    List<Integer> block =
        List.of(
            first, cells.beside(first, 1, 0), cells.beside(first, 0, 1), cells.beside(first, 1, 1));
    if (!around.containsAll(block) || scene.claim("quad", first) > 0) {
      return false;
    }
    scene.claim(Cages.CORNER, cells.beside(first, 1, 1));
    Point corner = cells.centre(first).plus(0.5, 0.5);
    List<String> symbols =
        Arrays.stream(rule.numbers()).mapToObj(scene.puzzle().alphabet()::symbol).toList();
    int split = Math.min(2, symbols.size());
    String upper = String.join(" ", symbols.subList(0, split));
    String lower = String.join(" ", symbols.subList(split, symbols.size()));
    Type type = Type.bold(0.22, Ink.CLUE).fitting(upper, 0.38).fitting(lower, 0.38);
    scene.add(
        Layer.CLUES,
        rule,
        canvas -> {
          paintDisc(canvas, corner, 0.29, Ink.PAPER);
          canvas.label(upper, corner.plus(0, lower.isEmpty() ? 0 : -0.1), type);
          if (!lower.isEmpty()) {
            canvas.label(lower, corner.plus(0, 0.1), type);
          }
        });
    scene.note("Circle on a corner: the four cells around it hold all that it lists.");
    return true;
  }

  private static void paintDisc(Canvas canvas, Point at, double radius, Ink ink) {
    canvas.fill(Shapes.circle(at, radius), ink);
    canvas.stroke(Shapes.circle(at, radius), RIM);
  }

  /** Writes a short text on a patch of paper that hides the lines under it. */
  static void paintOnPaper(Canvas canvas, String text, Point at, double size) {
    Type type = Type.bold(size, Ink.CLUE);
    canvas.fill(Shapes.box(at, type.width(text) + 0.04, type.capHeight() + 0.08), Ink.PAPER);
    canvas.label(text, at, type);
  }
}

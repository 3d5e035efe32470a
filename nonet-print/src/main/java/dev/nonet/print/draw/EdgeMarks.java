package dev.nonet.print.draw;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Runs;
import java.awt.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Marks on the side between two cells, and on the corner between four. */
final class EdgeMarks {
  /** The {@link Scene#claim} key for the middle of a side. */
  static final String SIDE = "side";

  private static final Pen RIM = Pen.round(Colour.CLUE, 0.025);

  private EdgeMarks() {}

  /** A dot, which shows its number unless that is the usual one. */
  static RulePainter dot(Colour colour, String picture) {
    return (rule, scene) -> {
      boolean isUsual = rule.equals(Rule.of(rule.shape(), rule.id(), new int[0], rule.cells()));
      String number = RulePainter.number(rule);
      TextStyle style =
          TextStyle.bold(0.23, colour == Colour.PAPER ? Colour.CLUE : Colour.PAPER)
              .fitting(number, 0.24);
      return onSide(
          rule,
          scene,
          legend(picture + (isUsual ? "" : " with " + number), rule),
          (canvas, at) -> {
            double scale = canvas.enlargement(style, 1.45);
            paintDisc(canvas, at, isUsual ? 0.11 : 0.15 * scale, colour);
            if (!isUsual) {
              canvas.label(number, at, style.times(scale));
            }
          });
    };
  }

  static RulePainter numeral(String letter) {
    return (rule, scene) ->
        onSide(
            rule,
            scene,
            legend(letter, rule),
            (canvas, at) -> paintOnPaper(canvas, letter, at, 0.34));
  }

  private static String legend(String mark, Rule rule) {
    return RulePainter.legend(mark + " between two cells", rule).replace(": its ", ": their ");
  }

  /** Many publishers show every mark that holds, so a caption must say if that is not promised. */
  static void noteMissingMarks(Scene scene) {
    Set<String> ids = scene.rules().stream().map(Rule::id).collect(Collectors.toSet());
    Predicate<List<String>> hasAny = some -> some.stream().anyMatch(ids::contains);
    if (hasAny.test(List.of("white-dot", "black-dot"))
        && !hasAny.test(List.of("negative-white", "negative-black"))) {
      scene.note("A missing dot says nothing.");
    }
    if (hasAny.test(List.of("x", "v")) && !ids.contains("negative-xv")) {
      scene.note("A missing X or V says nothing.");
    }
  }

  static boolean greater(Rule rule, Scene scene) {
    List<Point> ends = scene.cells().centres(rule.cells());
    Point direction = ends.get(0).directionTo(ends.get(1));
    return onSide(
        rule,
        scene,
        "An angle between two cells points at the smaller value.",
        (canvas, at) -> {
          Shape sign = BasicShapes.chevron(at.plus(direction.times(0.09)), direction, 0.18, 0.12);
          canvas.fill(BasicShapes.circle(at, 0.16), Colour.PAPER);
          canvas.stroke(sign, Pen.round(Colour.CLUE, 0.035));
        });
  }

  /** Several marks on one side stand in a row along it. */
  private static boolean onSide(
      Rule rule, Scene scene, String legend, BiConsumer<Canvas, Point> mark) {
    int[] pair = rule.cells();
    List<Point> ends = scene.cells().centres(pair);
    Point middle = ends.get(0).halfwayTo(ends.get(1));
    if (!Runs.areAdjacent(scene.grid(), pair[0], pair[1]) || scene.claims(SIDE, middle) == 3) {
      return false;
    }
    int place = scene.claim(SIDE, middle);
    Point along = ends.get(0).x() == middle.x() ? new Point(0.32, 0) : new Point(0, 0.32);
    scene.add(
        ZOrder.CLUES,
        rule,
        canvas -> {
          double offset = place - (scene.claims(SIDE, middle) - 1) / 2.0;
          mark.accept(canvas, middle.plus(along.times(offset)));
        });
    scene.note(legend);
    return true;
  }

  static boolean quadruple(Rule rule, Scene scene) {
    CellPlaces cells = scene.cells();
    SortedSet<Integer> around = CellPlaces.setOf(rule.cells());
    int first = around.first();
    List<Integer> block =
        List.of(
            first, cells.beside(first, 1, 0), cells.beside(first, 0, 1), cells.beside(first, 1, 1));
    if (!around.containsAll(block) || scene.claim("quad", first) > 0) {
      return false;
    }
    scene.claim(CagePainter.CORNER, cells.beside(first, 1, 1));
    Point corner = cells.centre(first).plus(0.5, 0.5);
    List<String> symbols = Arrays.stream(rule.numbers()).mapToObj(scene::symbol).toList();
    int split = Math.min(2, symbols.size());
    String upper = String.join(" ", symbols.subList(0, split));
    String lower = String.join(" ", symbols.subList(split, symbols.size()));
    TextStyle style = TextStyle.bold(0.22, Colour.CLUE).fitting(upper, 0.38).fitting(lower, 0.38);
    scene.add(
        ZOrder.CLUES,
        rule,
        canvas -> {
          double scale = canvas.enlargement(style, 1.4);
          Canvas disc = canvas.zoom(corner, scale);
          paintDisc(disc, new Point(0, 0), 0.29, Colour.PAPER);
          disc.label(upper, new Point(0, lower.isEmpty() ? 0 : -0.1), style);
          if (!lower.isEmpty()) {
            disc.label(lower, new Point(0, 0.1), style);
          }
        });
    scene.note(RulePainter.legend("A circle on the corner of four cells", rule));
    return true;
  }

  private static void paintDisc(Canvas canvas, Point at, double radius, Colour colour) {
    canvas.fill(BasicShapes.circle(at, radius), colour);
    canvas.stroke(BasicShapes.circle(at, radius), RIM);
  }

  /** Writes a short text on a patch of paper that hides the lines under it. */
  static void paintOnPaper(Canvas canvas, String text, Point at, double size) {
    TextStyle style = canvas.legible(TextStyle.bold(size, Colour.CLUE), 0.48);
    canvas.fill(
        BasicShapes.box(at, style.width(text) + 0.04, style.capHeight() + 0.08), Colour.PAPER);
    canvas.label(text, at, style);
  }
}

package dev.nonet.print.draw;

import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Runs;
import java.awt.Shape;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shapes, shading and small tags within cells. */
final class CellMarks {
  /** The {@link Scene#claim} key for the bottom of a cell, which candidates keep clear of. */
  static final String FOOT = "foot";

  private static final Pen ANGLE = Pen.round(Colour.CLUE, 0.025);

  private static final Pen RING = Pen.round(Colour.COVER, 0.035);

  /** More would not fit into the foot of a cell. */
  private static final int LONGEST_TAG = 5;

  private CellMarks() {}

  static RulePainter parity(Frame frame, double radius, String picture) {
    return (rule, scene) -> {
      for (int cell : rule.cells()) {
        Shape shape = frame.around(scene.cells().centre(cell), radius);
        scene.add(ZOrder.CELL_SHAPES, rule, canvas -> canvas.fill(shape, Colour.PARITY));
      }
      // The caption speaks of one mark, however many the rule lists.
      Rule oneMark = Rule.of(rule.shape(), rule.id(), rule.numbers(), new int[] {0});
      scene.note(RulePainter.legend(picture, oneMark));
      return true;
    };
  }

  /** Shaded cells with an angle on each side across which the rule holds. */
  static RulePainter extremum(boolean isMaximum) {
    return (rule, scene) -> {
      shade(rule, scene, rule.cells(), Colour.SHADE);
      for (int cell : rule.cells()) {
        scene.claim(rule.id(), cell);
        scene.add(ZOrder.CLUES, rule, canvas -> paintAngles(canvas, rule, scene, cell, isMaximum));
      }
      scene.note(
          RulePainter.legend(
              "A shaded cell whose angles point " + (isMaximum ? "out" : "in"), rule));
      return true;
    };
  }

  private static void paintAngles(Canvas canvas, Rule rule, Scene scene, int cell, boolean out) {
    Point centre = scene.cells().centre(cell);
    for (int neighbour : Runs.neighbours(scene.grid(), cell)) {
      if (scene.claims(rule.id(), neighbour) == 0) {
        Point way = centre.directionTo(scene.cells().centre(neighbour));
        Point tip = centre.plus(way.times(out ? 0.44 : 0.35));
        canvas.stroke(BasicShapes.chevron(tip, way.times(out ? 1 : -1), 0.09, 0.12), ANGLE);
      }
    }
  }

  /**
   * Shades the groups of a clone. If they are one shape, moved, a letter shows that they belong
   * together; otherwise each cell also gets its number within its group.
   */
  static boolean clones(Rule rule, Scene scene) {
    CellPlaces cells = scene.cells();
    int[][] groups = rule.groups();
    boolean areCopies =
        Arrays.stream(groups)
            .allMatch(it -> cells.pieces(it).size() == 1 && isMoved(groups[0], it, cells));
    String letter = scene.nextLetter();
    for (int[] group : groups) {
      Shape area = cells.area(group, 0.05);
      scene.add(ZOrder.SHADING, rule, canvas -> paintPatch(canvas, area, Colour.CLONE));
      for (int i = 0; i < (areCopies ? 1 : group.length); i++) {
        tag(scene, "rule " + rule.id(), group[i], "=" + letter + (areCopies ? "" : i + 1));
      }
    }
    scene.note(
        areCopies
            ? "Shapes marked = and the same letter hold the same values in the same places."
            : "Cells marked = and the same letter and number hold the same value.");
    return true;
  }

  private static boolean isMoved(int[] shape, int[] copy, CellPlaces cells) {
    return IntStream.range(0, shape.length)
            .mapToObj(i -> cells.centre(copy[i]).minus(cells.centre(shape[i])))
            .distinct()
            .count()
        == 1;
  }

  /** Circles, with a letter if there is more than one set of them. */
  static boolean countingCircles(Rule rule, Scene scene) {
    boolean isAlone =
        scene.rules().stream().filter(it -> it.id().equals(rule.id())).limit(2).count() == 1;
    String letter = isAlone ? "" : scene.nextLetter();
    for (int cell : rule.cells()) {
      Shape ring = BasicShapes.circle(scene.cells().centre(cell), 0.44);
      scene.add(ZOrder.THIN_LINES, rule, canvas -> canvas.stroke(ring, RING));
      if (!isAlone) {
        tag(scene, "rule " + rule.id(), cell, letter);
      }
    }
    scene.note(
        RulePainter.legend(
            "The set of thin blue circles" + (isAlone ? "" : " marked " + letter), rule));
    return true;
  }

  /** Writes the values into each cell, unless words for many cells at once are shorter. */
  static boolean oneOf(Rule rule, Scene scene) {
    String values =
        Arrays.stream(rule.numbers()).mapToObj(scene::symbol).collect(Collectors.joining(","));
    if (rule.numbers().length == 1
        || values.length() > LONGEST_TAG
        || RulePainters.isCrowd(rule.cells().length, rule)) {
      return false;
    }
    CellPlaces.setOf(rule.cells()).forEach(cell -> tag(scene, "rule one-of", cell, values));
    scene.note("A cell with small values at its foot holds one of them.");
    return true;
  }

  static RulePainter indexer(String letter) {
    return (rule, scene) -> {
      shade(rule, scene, rule.cells(), Colour.INDEXER);
      CellPlaces.setOf(rule.cells()).forEach(cell -> tag(scene, "rule " + rule.id(), cell, letter));
      scene.note(RulePainter.legend("The mark " + letter, rule));
      return true;
    };
  }

  private static void shade(Rule rule, Scene scene, int[] cells, Colour colour) {
    Shape area = scene.cells().area(cells, 0);
    scene.add(ZOrder.SHADING, rule, canvas -> canvas.fill(area, colour));
  }

  /** Shades an area, with an edge that still shows where it lies on other shading. */
  static void paintPatch(Canvas canvas, Shape area, Colour colour) {
    canvas.fill(area, colour);
    canvas.stroke(area, Pen.sharp(Colour.DIAGONAL, 0.015));
  }

  /** Writes a small text at the foot of a cell, to the left of those already there. */
  static void tag(Scene scene, String classes, int cell, String text) {
    scene.claim(FOOT);
    int before = scene.claims(FOOT, cell);
    for (int i = 0; i < text.length(); i++) {
      scene.claim(FOOT, cell);
    }
    Point foot = scene.cells().centre(cell).plus(0.41, 0.41);
    TextStyle style = TextStyle.bold(0.23, Colour.SOFT_TEXT);
    scene.add(
        ZOrder.CLUES,
        classes,
        canvas -> {
          TextStyle type = canvas.legible(style, text.length() == 1 ? 0.44 : 0.33);
          canvas.text(text, foot.plus(-0.78 * type.size() * before, 0), Anchor.END, type);
        });
  }
}

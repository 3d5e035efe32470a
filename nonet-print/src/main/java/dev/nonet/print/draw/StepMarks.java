package dev.nonet.print.draw;

import static java.util.stream.Collectors.joining;

import dev.nonet.logic.Candidate;
import dev.nonet.logic.Highlight;
import dev.nonet.logic.Link;
import dev.nonet.logic.Step;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.Typeface;
import dev.nonet.puzzle.House;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The evidence of a step: its houses, its candidates and links, and what it concludes. */
record StepMarks(Scene scene, ValuePainter values, Step step) {
  private static final Pen COVER = Pen.round(Colour.COVER, 0.04);

  void draw() {
    for (House house : step.houses()) {
      Shape area = scene.cells().area(house.cells(), 0);
      scene.add(ZOrder.STEP_HOUSES, "step house", canvas -> canvas.fill(area, Colour.HOUSE));
    }
    for (House house : step.coverHouses()) {
      Shape area = scene.cells().area(house.cells(), 0.05);
      scene.add(ZOrder.CAGES, "step cover", canvas -> canvas.stroke(area, COVER));
    }
    draw(step.links(), candidate -> true);
    scene.lead(text());
  }

  /** A step quotes a setter's name for a rule, which is left out if the font cannot set it. */
  private String text() {
    return Arrays.stream(step.toString().split(" ", -1))
        .filter(word -> Typeface.problemWith(word, null).isEmpty() || !isInARule(word))
        .collect(joining(" "));
  }

  private boolean isInARule(String word) {
    return scene
        .rules()
        .toString()
        .toLowerCase(Locale.ROOT)
        .contains(word.toLowerCase(Locale.ROOT));
  }

  void draw(List<Link> links, Predicate<Candidate> isShown) {
    for (Highlight highlight : step.highlights()) {
      for (Candidate candidate : highlight.candidates().stream().filter(isShown).toList()) {
        Shape disc = BasicShapes.circle(place(candidate), values.radius(candidate.cell()));
        Colour colour = colour(highlight.role());
        scene.add(
            ZOrder.STEP_MARKS, "step highlight " + highlight.role(), on -> on.fill(disc, colour));
      }
    }
    links.forEach(this::addLink);
    step.placements().forEach(this::addPlacement);
    step.eliminations().forEach(this::addElimination);
  }

  private static Colour colour(String role) {
    return switch (role) {
      case "fin", "pivot", "guardian", "premise" -> Colour.SPECIAL;
      case "opposite-color", "off" -> Colour.OPPOSITE;
      default -> Colour.PATTERN;
    };
  }

  private Point place(Candidate candidate) {
    return values.place(candidate.cell(), candidate.value());
  }

  private void addPlacement(Candidate candidate) {
    Shape box = BasicShapes.square(place(candidate), values.radius(candidate.cell()));
    scene.add(
        ZOrder.STEP_MARKS,
        "step placement",
        canvas -> {
          canvas.fill(box, Colour.PLACEMENT);
          canvas.stroke(box, Pen.sharp(Colour.CLUE, 0.02));
        });
  }

  private void addElimination(Candidate candidate) {
    Point at = place(candidate);
    double radius = values.radius(candidate.cell());
    Point slash = new Point(0.7, -0.7).times(radius);
    Pen pen = Pen.round(Colour.ELIMINATION, radius / 7);
    scene.add(
        ZOrder.STEP_STROKES,
        "step elimination",
        canvas -> {
          canvas.stroke(BasicShapes.circle(at, radius), pen);
          canvas.stroke(BasicShapes.line(at.minus(slash), at.plus(slash)), pen);
        });
  }

  /** Joins the nearest members of two groups by a bow, which misses the candidates in between. */
  private void addLink(Link link) {
    link.from().stream()
        .flatMap(from -> link.to().stream().map(to -> List.of(from, to)))
        .min(Comparator.comparingDouble(ends -> place(ends.get(0)).distanceTo(place(ends.get(1)))))
        .filter(ends -> !ends.get(0).equals(ends.get(1)))
        .ifPresent(ends -> addBow(ends.get(0), ends.get(1), link.isStrong()));
  }

  private void addBow(Candidate cause, Candidate effect, boolean isStrong) {
    Point from = place(cause);
    Point to = place(effect);
    Point bend = from.halfwayTo(to).plus(from.directionTo(to).turned().times(0.32));
    Point start = from.towards(bend, values.radius(cause.cell()));
    Point tip = to.towards(bend, values.radius(effect.cell()));
    Path2D bow = new Path2D.Double();
    bow.moveTo(start.x(), start.y());
    bow.curveTo(bend.x(), bend.y(), bend.x(), bend.y(), tip.x(), tip.y());
    Pen pen = Pen.round(Colour.LINK, 0.025);
    scene.add(
        ZOrder.STEP_STROKES,
        isStrong ? "step link strong" : "step link weak",
        canvas -> {
          canvas.stroke(bow, isStrong ? pen : pen.dashed(0.06, 0.07));
          canvas.stroke(BasicShapes.chevron(tip, bend.directionTo(to), 0.1, 0.055), pen);
        });
  }
}

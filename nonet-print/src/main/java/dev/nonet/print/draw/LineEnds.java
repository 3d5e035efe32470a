package dev.nonet.print.draw;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import java.util.ArrayList;
import java.util.List;

/** What a line has at its ends. */
enum LineEnds {
  PLAIN,
  BULB,
  ARROW,
  CIRCLES,
  DIAMONDS,

  /** A square around the first cell. */
  SQUARE,

  /** A head at the last cell, which only shows the direction. */
  HEAD;

  static final Pen THIN = Pen.round(Colour.ARROW, 0.05);
  static final double RADIUS = 0.39;
  private static final double DIAMOND_RADIUS = 0.47;

  /** Thin lines lie on top of bands, where both can be seen. */
  ZOrder order() {
    return this == PLAIN || this == BULB || this == HEAD ? ZOrder.BANDS : ZOrder.THIN_LINES;
  }

  /** Returns a path moved aside, but for its circles, which would leave their cells. */
  List<Point> shifted(List<Point> path, Point shift) {
    List<Point> shifted = new ArrayList<>(path);
    int end = path.size() - (this == CIRCLES || this == DIAMONDS ? 1 : 0);
    for (int i = this == PLAIN || this == HEAD ? 0 : 1; i < end; i++) {
      shifted.set(i, path.get(i).plus(shift));
    }
    return shifted;
  }

  /** Draws a line through the centres of cells with each pen in turn, and then its ends. */
  void paint(Canvas canvas, List<Point> path, List<Pen> pens) {
    Point first = path.get(0);
    Point last = path.get(path.size() - 1);
    switch (this) {
      case PLAIN -> pens.forEach(pen -> canvas.stroke(BasicShapes.line(path), pen));
      case BULB -> {
        PLAIN.paint(canvas, path, pens);
        canvas.fill(BasicShapes.circle(first, 0.35), Colour.THERMO);
      }
      case ARROW -> {
        paintShaft(canvas, path, RADIUS);
        canvas.stroke(BasicShapes.circle(first, RADIUS), THIN);
      }
      case CIRCLES -> {
        PLAIN.paint(canvas, trimmed(path, RADIUS, RADIUS), pens);
        canvas.stroke(BasicShapes.circle(first, RADIUS), THIN);
        canvas.stroke(BasicShapes.circle(last, RADIUS), THIN);
      }
      case DIAMONDS -> {
        double atStart = toRimOfDiamond(first, path.get(1));
        double atEnd = toRimOfDiamond(last, path.get(path.size() - 2));
        PLAIN.paint(canvas, trimmed(path, atStart, atEnd), pens);
        canvas.stroke(BasicShapes.polygon(4).around(first, DIAMOND_RADIUS), THIN);
        canvas.stroke(BasicShapes.polygon(4).around(last, DIAMOND_RADIUS), THIN);
      }
      case SQUARE -> {
        Point way = first.directionTo(path.get(1));
        double toRim = 0.34 / Math.max(Math.abs(way.x()), Math.abs(way.y()));
        PLAIN.paint(canvas, trimmed(path, toRim, 0), pens);
        canvas.stroke(BasicShapes.square(first, 0.34), THIN);
      }
      case HEAD -> {
        PLAIN.paint(canvas, path, pens);
        Point way = path.get(path.size() - 2).directionTo(last);
        canvas.stroke(BasicShapes.chevron(last, way, 0.2, 0.2), pens.get(0));
      }
    }
  }

  private static double toRimOfDiamond(Point centre, Point towards) {
    Point way = centre.directionTo(towards);
    return DIAMOND_RADIUS / (Math.abs(way.x()) + Math.abs(way.y()));
  }

  /** Draws an arrow that starts some way from the first point. */
  static void paintShaft(Canvas canvas, List<Point> path, double gap) {
    List<Point> shaft = trimmed(path, gap, -0.15);
    Point tip = shaft.get(shaft.size() - 1);
    canvas.stroke(BasicShapes.line(shaft), THIN);
    canvas.stroke(
        BasicShapes.chevron(tip, path.get(path.size() - 2).directionTo(tip), 0.19, 0.17), THIN);
  }

  /** Returns a path of two points or more, made shorter at each end. */
  static List<Point> trimmed(List<Point> path, double atStart, double atEnd) {
    int last = path.size() - 1;
    List<Point> trimmed = new ArrayList<>(path);
    trimmed.set(0, path.get(0).towards(path.get(1), atStart));
    trimmed.set(last, path.get(last).towards(path.get(last - 1), atEnd));
    return trimmed;
  }
}

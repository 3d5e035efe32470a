package dev.nonet.print.draw;

import dev.nonet.print.canvas.Point;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** The few shapes of which all marks are made. */
final class BasicShapes {
  private BasicShapes() {}

  static Shape circle(Point centre, double radius) {
    return new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
  }

  static Rectangle2D square(Point centre, double radius) {
    return box(centre, 2 * radius, 2 * radius);
  }

  static Rectangle2D box(Point centre, double width, double height) {
    return new Rectangle2D.Double(centre.x() - width / 2, centre.y() - height / 2, width, height);
  }

  /** Returns a square with round corners. */
  static Shape rounded(Point centre, double radius) {
    return new RoundRectangle2D.Double(
        centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius, 0.7, 0.7);
  }

  /** Returns a regular polygon with a corner at its top. */
  static Frame polygon(int corners) {
    return (centre, radius) -> {
      Path2D polygon = new Path2D.Double();
      polygon.moveTo(centre.x(), centre.y() - radius);
      for (int i = 1; i < corners; i++) {
        double angle = 2 * Math.PI * i / corners;
        polygon.lineTo(
            centre.x() + radius * StrictMath.sin(angle),
            centre.y() - radius * StrictMath.cos(angle));
      }
      polygon.closePath();
      return polygon;
    };
  }

  /** Returns the shape with round ends around two points of one row or column. */
  static Shape pill(Point from, Point to, double radius) {
    Rectangle2D box = square(from, radius).createUnion(square(to, radius));
    return new RoundRectangle2D.Double(
        box.getX(), box.getY(), box.getWidth(), box.getHeight(), 2 * radius, 2 * radius);
  }

  static Shape line(Point... points) {
    return line(List.of(points));
  }

  static Shape line(List<Point> points) {
    Path2D line = new Path2D.Double();
    line.moveTo(points.get(0).x(), points.get(0).y());
    points.stream().skip(1).forEach(point -> line.lineTo(point.x(), point.y()));
    return line;
  }

  /** Returns the head of an arrow that arrives at its tip in a direction of length 1. */
  static Shape chevron(Point tip, Point direction, double length, double halfWidth) {
    Point back = tip.minus(direction.times(length));
    Point aside = direction.turned().times(halfWidth);
    return line(back.plus(aside), tip, back.minus(aside));
  }
}

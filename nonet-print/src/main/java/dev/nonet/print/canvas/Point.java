package dev.nonet.print.canvas;

/** A point on a canvas, or a vector. */
public record Point(double x, double y) {
  public Point plus(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  public Point plus(Point way) {
    return plus(way.x, way.y);
  }

  public Point minus(Point other) {
    return plus(-other.x, -other.y);
  }

  public Point times(double factor) {
    return new Point(x * factor, y * factor);
  }

  /** Returns this way turned by a right angle. */
  public Point turned() {
    return new Point(-y, x);
  }

  public Point halfwayTo(Point other) {
    return plus(other).times(0.5);
  }

  public double distanceTo(Point other) {
    Point way = other.minus(this);
    return Math.sqrt(way.x * way.x + way.y * way.y);
  }

  /** Returns the unit vector towards another point, or zero if the two coincide. */
  public Point directionTo(Point other) {
    double distance = distanceTo(other);
    return other.minus(this).times(distance == 0 ? 0 : 1 / distance);
  }

  public Point towards(Point other, double distance) {
    return plus(directionTo(other).times(distance));
  }
}

package dev.nonet.photo;

/** A place in a picture, or a step from one to another. A pixel's middle has whole coordinates. */
record Point(double x, double y) {
  Point plus(Point step, double times) {
    return new Point(x + times * step.x, y + times * step.y);
  }

  Point minus(Point other) {
    return plus(other, -1);
  }

  Point times(double factor) {
    return new Point(factor * x, factor * y);
  }

  /** Returns the point that lies a share of the way to another. */
  Point towards(Point other, double share) {
    return plus(other.minus(this), share);
  }

  double length() {
    return Math.sqrt(x * x + y * y);
  }

  double distance(Point other) {
    return minus(other).length();
  }

  /** Returns the area that two steps span, which is positive if the other lies clockwise. */
  double cross(Point other) {
    return x * other.y - y * other.x;
  }
}

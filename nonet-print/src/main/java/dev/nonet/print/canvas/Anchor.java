package dev.nonet.print.canvas;

/** The part of a line of text that stands at a given point. */
public enum Anchor {
  START,
  MIDDLE,
  END;

  /** Returns where a line of this width starts. */
  double left(double x, double width) {
    return switch (this) {
      case START -> x;
      case MIDDLE -> x - width / 2;
      case END -> x - width;
    };
  }
}

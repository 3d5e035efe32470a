package dev.nonet.print.draw;

import dev.nonet.print.canvas.Point;
import java.awt.Shape;

/** A shape that can stand around a point, such as a circle or a square. */
interface Frame {
  Shape around(Point centre, double radius);
}

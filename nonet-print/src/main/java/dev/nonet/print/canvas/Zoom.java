package dev.nonet.print.canvas;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.function.Consumer;

/** A canvas that moves and scales what is drawn on it, and passes it on. */
record Zoom(Canvas target, Point origin, double scale) implements Canvas {
  @Override
  public void fill(Shape shape, Colour colour) {
    target.fill(moved(shape), colour);
  }

  @Override
  public void stroke(Shape shape, Pen pen) {
    target.stroke(moved(shape), pen.times(scale));
  }

  @Override
  public void text(String text, Point at, Anchor anchor, TextStyle style) {
    target.text(text, origin.plus(at.times(scale)), anchor, style.times(scale));
  }

  @Override
  public void group(String classes, Consumer<Canvas> marks) {
    target.group(classes, inner -> marks.accept(inner.zoom(origin, scale)));
  }

  @Override
  public double leastType() {
    return target.leastType() / scale;
  }

  private Shape moved(Shape shape) {
    return new AffineTransform(scale, 0, 0, scale, origin.x(), origin.y())
        .createTransformedShape(shape);
  }
}

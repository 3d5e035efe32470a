package dev.nonet.print.canvas;

import java.awt.Shape;
import java.util.function.Consumer;

/** Something to draw on. The y axis points down, and later marks cover earlier ones. */
public interface Canvas {
  void fill(Shape shape, Colour colour);

  void stroke(Shape shape, Pen pen);

  /** Writes one line, which the anchor ties to a point on its baseline. */
  void text(String text, Point at, Anchor anchor, TextStyle style);

  /** Draws marks that belong together, under class names where the format has such a thing. */
  default void group(String classes, Consumer<Canvas> marks) {
    marks.accept(this);
  }

  /** Writes one line so that its digits and capitals are centred on a point. */
  default void label(String text, Point centre, TextStyle style) {
    text(text, centre.plus(0, style.capHeight() / 2), Anchor.MIDDLE, style);
  }

  /** Returns the size, in this canvas's unit, that its readers need type to have. */
  default double leastType() {
    return 0;
  }

  /** Returns a style that is enlarged to the {@link #leastType}, but not beyond a size. */
  default TextStyle legible(TextStyle style, double most) {
    return style.times(Math.max(1, Math.min(leastType(), most) / style.size()));
  }

  /** Returns the factor, up to a limit, by which a mark must grow for its type to be legible. */
  default double enlargement(TextStyle style, double most) {
    return Math.max(1, Math.min(leastType() / style.size(), most));
  }

  /** Returns a view of this canvas with another origin and unit. */
  default Canvas zoom(Point origin, double scale) {
    return new Zoom(this, origin, scale);
  }
}

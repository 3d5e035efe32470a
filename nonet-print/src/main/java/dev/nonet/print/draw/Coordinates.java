package dev.nonet.print.draw;

import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import java.awt.geom.Rectangle2D;

/** The names of the rows and columns, by which the text of a step names cells. */
final class Coordinates {
  private Coordinates() {}

  static void draw(Scene scene) {
    Rectangle2D bounds = scene.bounds();
    TextStyle style = TextStyle.regular(0.26, Colour.SOFT_TEXT);
    // A row and a column are named together, which takes a square grid.
    for (int i = 1; i <= scene.grid().rowCount(); i++) {
      String number = Integer.toString(i);
      Point above = new Point(i - 0.5, bounds.getY() - 0.25);
      Point beside = new Point(bounds.getX() - 0.3, i - 0.5);
      scene.include(above, 0.15);
      scene.include(beside, 0.22);
      scene.add(
          Layer.VALUES,
          "coordinates",
          canvas -> {
            canvas.label("c" + number, above, style);
            canvas.label("r" + number, beside, style);
          });
    }
  }
}

package dev.nonet.print.draw;

import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.puzzle.Shape;
import java.awt.geom.Rectangle2D;
import java.util.function.IntFunction;

/** The names of the rows, the columns and the layers, by which a text names cells. */
final class Coordinates {
  static final TextStyle NAME = TextStyle.bold(0.36, Colour.SOFT_TEXT);
  private static final TextStyle NUMBER = TextStyle.regular(0.26, Colour.SOFT_TEXT);

  private Coordinates() {}

  static void draw(Scene scene) {
    GridPainter.nameGrids(scene);
    Rectangle2D bounds = scene.bounds();
    Shape grid = scene.grid();
    number(scene, "c", grid.columnCount(), i -> new Point(i + 0.5, bounds.getY() - 0.25));
    number(scene, "r", grid.rowCount(), i -> new Point(bounds.getX() - 0.3, i + 0.5));
    for (Shape.Area layer : grid.layers()) {
      Point first = scene.cells().centre(layer.cellAt(0, 0));
      boolean hasRows = layer.rowCount() > 1;
      number(scene, hasRows ? "c" : "", layer.columnCount(), i -> first.plus(i, -0.75));
      number(scene, "r", hasRows ? layer.rowCount() : 0, i -> first.plus(-0.8, i));
      Point name = first.plus(-0.5, -1.02);
      scene.add(ZOrder.VALUES, "layer", on -> on.text(layer.name(), name, Anchor.START, NAME));
      scene.include(name.plus(NAME.width(layer.name()), 0), 0.3);
      scene.include(first.plus(layer.columnCount() - 1, layer.rowCount() - 1), 0.5);
    }
  }

  private static void number(Scene scene, String prefix, int count, IntFunction<Point> place) {
    for (int i = 0; i < count; i++) {
      String text = prefix + (i + 1);
      Point at = place.apply(i);
      scene.include(at, prefix.equals("r") ? 0.22 : 0.15);
      scene.add(
          ZOrder.VALUES,
          "coordinates",
          canvas -> canvas.label(text, at, canvas.legible(NUMBER, 0.42)));
    }
  }
}

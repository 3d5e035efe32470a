package dev.nonet.print.draw;

import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Boxes;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** The lines around cells, boxes, grids and layers, and the words for an unusual shape. */
final class GridPainter {
  private static final List<Colour> FRAMES =
      List.of(Colour.COVER, Colour.ELIMINATION, Colour.MODULAR, Colour.LINK, Colour.NABNER);

  private GridPainter() {}

  static void draw(Scene scene) {
    Shape grid = scene.grid();
    // Where grids overlap, a cell may lie in two boxes.
    BitSet[] blocks = new BitSet[grid.cellCount()];
    Arrays.setAll(blocks, cell -> new BitSet());
    for (House house : Boxes.of(scene.puzzle().layout())) {
      Arrays.stream(house.cells()).forEach(cell -> blocks[cell].set(house.number()));
    }
    // Lines are measured in cells, which are huge in a tiny grid and small in a large one.
    int size = Math.max(grid.rowCount(), grid.columnCount());
    double weight = Math.min(0.012 * size, 0.062 + 0.001 * size);
    Path2D thin = walls(scene, (one, other) -> blocks[one].equals(blocks[other]), 0);
    Path2D thick = walls(scene, (one, other) -> !blocks[one].equals(blocks[other]), weight / 2);
    Path2D outlines = new Path2D.Double();
    Stream.concat(grid.grids().stream(), grid.layers().stream())
        .forEach(area -> outlines.append(scene.cells().area(area.cells(), 0), false));
    boolean hasSeveral = grid.grids().size() > 1;
    scene.add(
        ZOrder.GRID,
        "grid",
        canvas -> {
          canvas.stroke(thin, Pen.sharp(Colour.CELL_LINE, Math.min(0.016, weight / 4)));
          canvas.stroke(thick, Pen.sharp(Colour.BORDER, (hasSeveral ? 0.85 : 1) * weight));
          canvas.stroke(outlines, Pen.sharp(Colour.BORDER, 1.25 * weight));
        });
    if (hasSeveral) {
      tellGridsApart(scene);
    }
    describe(scene);
  }

  /** Returns the inner sides whose two cells pass a test, joined into runs that overshoot a bit. */
  private static Path2D walls(Scene scene, BiPredicate<Integer, Integer> test, double overshoot) {
    CellPlaces cells = scene.cells();
    Path2D walls = new Path2D.Double();
    for (int right = 0; right <= 1; right++) {
      int down = 1 - right;
      Set<Integer> walled = new LinkedHashSet<>();
      for (int cell = 0; cell < scene.grid().cellCount(); cell++) {
        int other = cells.beside(cell, right, down);
        if (other >= 0 && test.test(cell, other)) {
          walled.add(cell);
        }
      }
      Point across = new Point(right, down).times(0.5);
      Point along = new Point(down, right).times(0.5 + overshoot);
      for (int first : walled) {
        if (!walled.contains(cells.beside(first, -down, -right))) {
          int last = first;
          while (walled.contains(cells.beside(last, down, right))) {
            last = cells.beside(last, down, right);
          }
          Point from = cells.centre(first).plus(across).minus(along);
          walls.append(BasicShapes.line(from, cells.centre(last).plus(across).plus(along)), false);
        }
      }
    }
    return walls;
  }

  /** Outlines that run together, as in a Butterfly, do not show where a grid ends. Frames do. */
  private static void tellGridsApart(Scene scene) {
    List<Shape.Area> grids = scene.grid().grids();
    List<Rectangle2D> squares =
        grids.stream().map(it -> scene.cells().area(it.cells(), 0).getBounds2D()).toList();
    boolean needsFrames =
        squares.stream().anyMatch(one -> squares.stream().anyMatch(it -> runTogether(one, it)));
    scene.note("Each %1$sx%1$s grid is a Sudoku of its own.".formatted(grids.get(0).rowCount()));
    if (!needsFrames) {
      return;
    }
    nameGrids(scene);
    for (int i = 0; i < grids.size(); i++) {
      Point centre = new Point(squares.get(i).getCenterX(), squares.get(i).getCenterY());
      double radius = grids.get(i).rowCount() / 2.0 + 0.11 + 0.05 * (i % FRAMES.size());
      Pen pen = Pen.round(FRAMES.get(i % FRAMES.size()), 0.05);
      scene.include(centre, radius);
      scene.add(
          ZOrder.THIN_LINES, "frame", on -> on.stroke(BasicShapes.rounded(centre, radius), pen));
    }
  }

  /** Says where each grid starts, if there are several. */
  static void nameGrids(Scene scene) {
    List<Shape.Area> grids = scene.grid().grids();
    for (Shape.Area area : grids.size() > 1 ? grids : List.<Shape.Area>of()) {
      scene.list(
          "The grids: ", area.name() + " starts at " + scene.grid().cellName(area.cellAt(0, 0)));
    }
  }

  private static boolean runTogether(Rectangle2D one, Rectangle2D other) {
    double across = Math.abs(one.getX() - other.getX());
    double down = Math.abs(one.getY() - other.getY());
    double side = one.getWidth();
    return across + down > 0
        && across % side * (down % side) == 0
        && Math.max(across, down) <= side;
  }

  private static void describe(Scene scene) {
    Layout layout = scene.puzzle().layout();
    if (layout.isRegular()) {
      return;
    }
    List<String> symbols = scene.puzzle().alphabet().symbols();
    String region = layout.hasBoxes() ? ", box" : Boxes.of(layout).isEmpty() ? "" : ", region";
    scene.note(
        "Fill in %s to %s, with no value twice in a row%s or column%s."
            .formatted(
                symbols.get(0),
                symbols.get(symbols.size() - 1),
                region,
                scene.grid().grids().size() > 1 ? " of one grid" : ""));
    if (!scene.grid().layers().isEmpty()) {
      scene.note(
          "Fill in the named extra cells too, such as %s. Their values may repeat."
              .formatted(scene.grid().cellName(scene.grid().gridCellCount())));
    }
  }
}

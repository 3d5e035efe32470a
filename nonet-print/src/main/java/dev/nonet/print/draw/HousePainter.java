package dev.nonet.print.draw;

import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.rules.type.BoxesOrRegions;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.DoubleFunction;

/** The lines of the grid, and the houses that are neither rows nor columns. */
final class HousePainter {
  private static final Pen DIAGONAL = Pen.sharp(Colour.DIAGONAL, 0.03).dashed(0.2, 0.083);

  private HousePainter() {}

  static void draw(Scene scene) {
    Layout layout = scene.puzzle().layout();
    Shape grid = scene.grid();
    int size = Math.max(grid.rowCount(), grid.columnCount());
    int[] block = new int[layout.cellCount()];
    for (House house : BoxesOrRegions.of(layout)) {
      Arrays.stream(house.cells()).forEach(cell -> block[cell] = house.number());
      if (scene.cells().pieces(house.cells()).size() > 1) {
        letter(scene, house);
      }
    }
    // Lines are measured in cells, which are huge in a tiny grid and small in a large one.
    double weight = Math.min(0.012 * size, 0.062 + 0.001 * size);
    Shape thin = walls(grid, (one, other) -> block[one] == block[other], 0);
    Shape thick = walls(grid, (one, other) -> block[one] != block[other], weight / 2);
    scene.add(
        Layer.GRID,
        "grid",
        canvas -> {
          canvas.stroke(thin, Pen.sharp(Colour.CELL_LINE, Math.min(0.016, weight / 4)));
          canvas.stroke(thick, Pen.sharp(Colour.BORDER, weight));
          canvas.stroke(scene.cells().outline(), Pen.sharp(Colour.BORDER, 1.25 * weight));
        });
    for (House house : layout.houses(House.Kind.DIAGONAL)) {
      int left = house.number() == 1 ? 0 : grid.rowCount();
      Shape line =
          BasicShapes.line(
              new Point(0, left), new Point(grid.columnCount(), grid.rowCount() - left));
      scene.add(Layer.THIN_LINES, "house diagonal", canvas -> canvas.stroke(line, DIAGONAL));
      scene.note("A dashed diagonal holds every value once.");
    }
    drawExtras(scene, layout);
  }

  /** Returns the inner sides whose two cells pass a test, joined into runs that overshoot a bit. */
  private static Shape walls(Shape grid, BiPredicate<Integer, Integer> test, double overshoot) {
    Path2D walls = new Path2D.Double();
    for (int line = 1; line < Math.max(grid.rowCount(), grid.columnCount()); line++) {
      BitSet down = new BitSet();
      for (int row = 0; grid.contains(row, line); row++) {
        down.set(row, test.test(grid.cellAt(row, line - 1), grid.cellAt(row, line)));
      }
      BitSet across = new BitSet();
      for (int column = 0; grid.contains(line, column); column++) {
        across.set(column, test.test(grid.cellAt(line - 1, column), grid.cellAt(line, column)));
      }
      int at = line;
      appendRuns(walls, down, overshoot, y -> new Point(at, y));
      appendRuns(walls, across, overshoot, x -> new Point(x, at));
    }
    return walls;
  }

  private static void appendRuns(
      Path2D walls, BitSet sides, double overshoot, DoubleFunction<Point> along) {
    int start = sides.nextSetBit(0);
    while (start >= 0) {
      int end = sides.nextClearBit(start);
      walls.append(
          BasicShapes.line(along.apply(start - overshoot), along.apply(end + overshoot)), false);
      start = sides.nextSetBit(end);
    }
  }

  /** Shading is enough for houses that lie apart and are each in one piece. Others get letters. */
  private static void drawExtras(Scene scene, Layout layout) {
    List<House> extras = new ArrayList<>(layout.houses(House.Kind.EXTRA));
    List<House> places = extras.stream().filter(it -> isOnePlaceOfEveryBox(it, layout)).toList();
    if (places.stream().map(house -> house.cells()[0]).distinct().count() == layout.size()) {
      extras.removeAll(places);
      scene.note("Cells in the same place of their boxes differ.");
    }
    extras.forEach(house -> Arrays.stream(house.cells()).forEach(it -> scene.claim("extra", it)));
    for (House house : extras) {
      boolean overlaps = Arrays.stream(house.cells()).anyMatch(it -> scene.claims("extra", it) > 1);
      if (overlaps || (extras.size() > 1 && scene.cells().pieces(house.cells()).size() > 1)) {
        letter(scene, house);
      } else {
        Shape area = scene.cells().area(CellPlaces.setOf(house.cells()), 0.06);
        scene.add(Layer.SHADING, "house extra", on -> CellMarks.paintPatch(on, area, Colour.SHADE));
        scene.note(
            extras.size() == 1
                ? "The framed grey cells hold every value once."
                : "Each framed grey area holds every value once.");
      }
    }
  }

  private static boolean isOnePlaceOfEveryBox(House house, Layout layout) {
    Shape grid = layout.shape();
    return layout.hasBoxes()
        && Arrays.stream(house.cells())
                .mapToObj(
                    cell ->
                        List.of(
                            grid.rowOf(cell) % layout.boxHeight(),
                            grid.columnOf(cell) % layout.boxWidth()))
                .distinct()
                .count()
            == 1;
  }

  private static void letter(Scene scene, House house) {
    String letter = scene.nextLetter();
    for (int cell : house.cells()) {
      CellMarks.tag(scene, "house " + house.kind().id(), cell, letter);
    }
    scene.note("Cells with the same capital at their foot hold every value once.");
  }
}

package dev.nonet.print.draw;

import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The grid, and the houses that its lines alone do not show. */
final class HousePainter {
  private static final Pen DIAGONAL = Pen.sharp(Colour.DIAGONAL, 0.03).dashed(0.2, 0.083);

  private HousePainter() {}

  static void draw(Scene scene) {
    Layout layout = scene.puzzle().layout();
    GridPainter.draw(scene);
    Set<Integer> inNoRegion = new TreeSet<>();
    if (!layout.houses(House.Kind.REGION).isEmpty()) {
      IntStream.range(0, scene.grid().gridCellCount()).forEach(inNoRegion::add);
    }
    for (House region : layout.houses(House.Kind.REGION)) {
      Arrays.stream(region.cells()).forEach(inNoRegion::remove);
      if (scene.cells().pieces(region.cells()).size() > 1) {
        letter(scene, region);
      }
    }
    for (int cell : inNoRegion) {
      CellMarks.tag(scene, "house none", cell, "∅");
      scene.note("A cell marked ∅ lies in no region.");
    }
    for (House house : layout.houses(House.Kind.DIAGONAL)) {
      List<Point> cells = scene.cells().centres(house.cells());
      Point half = new Point(house.number() % 2 == 1 ? 0.5 : -0.5, 0.5);
      Shape line =
          BasicShapes.line(cells.get(0).minus(half), cells.get(cells.size() - 1).plus(half));
      scene.add(ZOrder.THIN_LINES, "house diagonal", canvas -> canvas.stroke(line, DIAGONAL));
      scene.note(
          "A dashed diagonal holds "
              + values(house, scene)
              + (scene.grid().grids().size() > 1 ? " within a grid." : "."));
    }
    drawExtras(scene, layout);
  }

  private static String values(House house, Scene scene) {
    return house.cells().length == scene.grid().valueCount()
        ? "every value once"
        : "no value twice";
  }

  /** Shading is enough for houses that lie apart and are each in one piece. Others get letters. */
  private static void drawExtras(Scene scene, Layout layout) {
    List<House> extras = new ArrayList<>(layout.houses(House.Kind.EXTRA));
    List<House> places = extras.stream().filter(it -> isOnePlaceOfEveryBox(it, scene)).toList();
    int grids = scene.grid().grids().size();
    if (places.stream().map(house -> CellPlaces.setOf(house.cells())).distinct().count()
        == (long) grids * layout.boxHeight() * layout.boxWidth()) {
      extras.removeAll(places);
      scene.note(
          "Cells in the same place of their boxes differ" + (grids > 1 ? " within a grid." : "."));
    }
    extras.forEach(house -> Arrays.stream(house.cells()).forEach(it -> scene.claim("extra", it)));
    for (House house : extras) {
      boolean overlaps = Arrays.stream(house.cells()).anyMatch(it -> scene.claims("extra", it) > 1);
      if (overlaps || (extras.size() > 1 && scene.cells().pieces(house.cells()).size() > 1)) {
        letter(scene, house);
      } else {
        Shape area = scene.cells().area(house.cells(), 0.06);
        scene.add(
            ZOrder.SHADING, "house extra", on -> CellMarks.paintPatch(on, area, Colour.SHADE));
        scene.note(
            (extras.size() == 1 ? "The framed grey cells hold " : "Each framed grey area holds ")
                + values(house, scene)
                + ".");
      }
    }
  }

  private static boolean isOnePlaceOfEveryBox(House house, Scene scene) {
    Layout layout = scene.puzzle().layout();
    int[] cells = house.cells();
    int height = layout.boxHeight();
    int width = layout.boxWidth();
    return layout.hasBoxes()
        && scene.grid().grids().stream()
            .map(grid -> CellPlaces.setOf(grid.cells()))
            .anyMatch(
                grid ->
                    grid.size() == cells.length * height * width
                        && grid.containsAll(CellPlaces.setOf(cells)))
        && scene.cells().centres(cells).stream()
                .map(at -> new Point(at.x() % width, at.y() % height))
                .distinct()
                .count()
            == 1;
  }

  private static void letter(Scene scene, House house) {
    String letter = scene.nextLetter();
    for (int cell : house.cells()) {
      CellMarks.tag(scene, "house " + house.kind().id(), cell, letter);
    }
    scene.note("Cells with the same capital at their foot hold " + values(house, scene) + ".");
  }
}

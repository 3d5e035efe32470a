package dev.nonet.print.draw;

import dev.nonet.print.canvas.Point;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where the cells lie, and which of them touch. The grid starts at the origin, and the layers of
 * extra cells follow it as words follow each other on a page.
 */
final class CellPlaces {
  /** The room between two rectangles of cells, which holds the names of the second. */
  private static final double GAP = 1.5;

  private final Shape grid;
  private final Point[] centres;

  /** Takes the room to leave around the grid, for the clues that stand there. */
  CellPlaces(Shape grid, int margin) {
    this.grid = grid;
    centres = new Point[grid.cellCount()];
    place(IntStream.range(0, grid.gridCellCount()).toArray(), new Point(0, 0));
    // Only a tall layer is worth the width that it takes from the grid.
    boolean hasTall = grid.layers().stream().anyMatch(it -> 2 * it.rowCount() > grid.rowCount());
    double area = grid.layers().stream().mapToDouble(it -> width(it) * (it.rowCount() + GAP)).sum();
    double room =
        Math.max(
            (grid.columnCount() + GAP) * (hasTall ? 2 : 1),
            1.1 * Math.sqrt(area + grid.gridCellCount()));
    Point corner = new Point(grid.columnCount() + GAP, 0);
    double bottom = grid.rowCount() + margin;
    for (Shape.Area layer : grid.layers()) {
      if (corner.x() + width(layer) > room) {
        corner = new Point(0, bottom + GAP);
      }
      place(layer.cells(), corner.plus(corner.y() == 0 ? margin : 0, 0));
      bottom = Math.max(bottom, corner.y() + layer.rowCount());
      corner = corner.plus(width(layer), 0);
    }
  }

  private static double width(Shape.Area layer) {
    return Math.max(layer.columnCount(), Math.floor(Coordinates.NAME.width(layer.name()) + 0.5))
        + GAP;
  }

  private void place(int[] cells, Point corner) {
    for (int cell : cells) {
      centres[cell] = corner.plus(grid.columnOf(cell) + 0.5, grid.rowOf(cell) + 0.5);
    }
  }

  Shape grid() {
    return grid;
  }

  Point centre(int cell) {
    return centres[cell];
  }

  /** Returns the rectangle of the grid, or around all overlapping grids. */
  Rectangle2D outline() {
    return new Rectangle2D.Double(0, 0, grid.columnCount(), grid.rowCount());
  }

  List<Point> centres(int[] cells) {
    return Arrays.stream(cells).mapToObj(this::centre).toList();
  }

  /** Returns the cell so many columns right and rows down of another, or -1 if there is none. */
  int beside(int cell, int right, int down) {
    return grid.step(cell, down, right);
  }

  /** Returns whether two cells are a king's move apart. */
  boolean touch(int one, int other) {
    Point step = centre(one).minus(centre(other));
    return Math.max(Math.abs(step.x()), Math.abs(step.y())) == 1;
  }

  /** Returns whether a line can pass through these cells in order, and through no others. */
  boolean isPath(int[] cells) {
    return IntStream.range(1, cells.length).allMatch(i -> touch(cells[i - 1], cells[i]));
  }

  static SortedSet<Integer> setOf(int[] cells) {
    return Arrays.stream(cells).boxed().collect(Collectors.toCollection(TreeSet::new));
  }

  /** Returns the parts of a group that hang together by their sides. */
  List<SortedSet<Integer>> pieces(int[] group) {
    SortedSet<Integer> rest = setOf(group);
    List<SortedSet<Integer>> pieces = new ArrayList<>();
    while (!rest.isEmpty()) {
      SortedSet<Integer> piece = new TreeSet<>();
      Deque<Integer> reached = new ArrayDeque<>(List.of(rest.first()));
      while (!reached.isEmpty()) {
        int cell = reached.pop();
        if (rest.remove(cell)) {
          piece.add(cell);
          Arrays.stream(Runs.neighbours(grid, cell)).forEach(reached::push);
        }
      }
      pieces.add(piece);
    }
    return pieces;
  }

  Area area(int[] cells, double inset) {
    return area(setOf(cells), inset);
  }

  /**
   * Returns the area of some cells, drawn back from its edge. That is the union of all their blocks
   * of up to two by two cells, each drawn back from its own edge.
   */
  Area area(Set<Integer> cells, double inset) {
    Path2D blocks = new Path2D.Double();
    for (int cell : cells) {
      boolean right = cells.contains(beside(cell, 1, 0));
      boolean down = cells.contains(beside(cell, 0, 1));
      boolean both = right && down && cells.contains(beside(cell, 1, 1));
      blocks.append(block(cell, right ? 2 : 1, both ? 2 : 1, inset), false);
      blocks.append(block(cell, 1, down ? 2 : 1, inset), false);
    }
    return new Area(blocks);
  }

  private Rectangle2D block(int cell, int width, int height, double inset) {
    // Floats add up exactly in doubles, so the edges of neighbouring blocks meet.
    double gap = (float) inset;
    Point corner = centre(cell).plus(gap - 0.5, gap - 0.5);
    return new Rectangle2D.Double(corner.x(), corner.y(), width - 2 * gap, height - 2 * gap);
  }
}

package dev.nonet.print.draw;

import dev.nonet.print.canvas.Point;
import java.awt.Shape;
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

/** Where the cells of a grid lie, and which of them touch. */
record CellPlaces(Shape grid) {
  Point centre(int cell) {
    return new Point(grid.columnOf(cell) + 0.5, grid.rowOf(cell) + 0.5);
  }

  /** Returns the rectangle of all cells. */
  Rectangle2D outline() {
    return new Rectangle2D.Double(0, 0, grid.columnCount(), grid.rowCount());
  }

  List<Point> centres(int[] cells) {
    return Arrays.stream(cells).mapToObj(this::centre).toList();
  }

  boolean contains(Point point) {
    return point.x() > 0
        && point.y() > 0
        && point.x() < grid.columnCount()
        && point.y() < grid.rowCount();
  }

  /** Returns the cell so many columns right and rows down of another, or -1 off the grid. */
  int beside(int cell, int right, int down) {
    int row = grid.rowOf(cell) + down;
    int column = grid.columnOf(cell) + right;
    return grid.contains(row, column) ? grid.cellAt(row, column) : -1;
  }

  /** Returns the cells that share a side with one. */
  int[] neighbours(int cell) {
    return IntStream.of(
            beside(cell, 0, -1), beside(cell, -1, 0), beside(cell, 1, 0), beside(cell, 0, 1))
        .filter(neighbour -> neighbour >= 0)
        .toArray();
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
          Arrays.stream(neighbours(cell)).forEach(reached::push);
        }
      }
      pieces.add(piece);
    }
    return pieces;
  }

  /**
   * Returns the area of some cells, drawn back from its edge. That is the union of all their blocks
   * of up to two by two cells, each drawn back from its own edge.
   */
  Shape area(Set<Integer> cells, double inset) {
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

  private Shape block(int cell, int width, int height, double inset) {
    // Floats add up exactly in doubles, so the edges of neighbouring blocks meet.
    double gap = (float) inset;
    return new Rectangle2D.Double(
        grid.columnOf(cell) + gap, grid.rowOf(cell) + gap, width - 2 * gap, height - 2 * gap);
  }
}

package dev.nonet.photo;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Where a grid lies in a picture.
 *
 * @param size the cells in a row
 * @param crossings the corners of the cells, row by row
 * @param score the share of the cells' sides that were seen, and a little for thick box lines
 * @param goesOn whether more cells lie against its border
 * @param hasLightLines whether its lines are lighter than its cells
 */
record Mesh(int size, List<Point> crossings, double score, boolean goesOn, boolean hasLightLines) {
  /** Returns the place of a point whose coordinates count cells from the top left corner. */
  Point at(double column, double row) {
    int left = Math.max(0, Math.min(size - 1, (int) column));
    int top = Math.max(0, Math.min(size - 1, (int) row));
    int above = top * (size + 1) + left;
    int below = above + size + 1;
    return crossings
        .get(above)
        .towards(crossings.get(above + 1), column - left)
        .towards(crossings.get(below).towards(crossings.get(below + 1), column - left), row - top);
  }

  /** Returns the place of a point of a cell, whose coordinates run from 0 to 1. */
  Point inCell(int cell, double x, double y) {
    int row = cell / size;
    return at(cell % size + x, row + y);
  }

  /** Returns the four corners, clockwise from the top left. */
  List<Point> corners() {
    return List.of(at(0, 0), at(size, 0), at(size, size), at(0, size));
  }

  Point middle() {
    return at(size / 2.0, size / 2.0);
  }

  /** Returns the mean length of a side, in pixels. */
  double side() {
    return Math.sqrt(
        Math.abs(at(size, size).minus(at(0, 0)).cross(at(0, size).minus(at(size, 0)))) / 2);
  }

  /** Returns how far a crossing usually lies off the line through its neighbours, in cells. */
  double roughness() {
    double[] bends = new double[(size - 1) * (size - 1)];
    for (int index = 0; index < bends.length; index++) {
      int row = 1 + index / (size - 1);
      int column = 1 + index % (size - 1);
      Point horizontal = at(column + 1, row).minus(at(column - 1, row));
      Point vertical = at(column, row + 1).minus(at(column, row - 1));
      double offHorizontal = horizontal.cross(at(column, row).minus(at(column - 1, row)));
      double offVertical = vertical.cross(at(column, row).minus(at(column, row - 1)));
      bends[index] =
          (Math.abs(offHorizontal) + Math.abs(offVertical)) / Math.abs(horizontal.cross(vertical));
    }
    Arrays.sort(bends);
    return bends[bends.length / 2];
  }

  boolean contains(Point point) {
    List<Point> corners = corners();
    return IntStream.range(0, 4)
        .allMatch(
            at ->
                corners.get((at + 1) % 4).minus(corners.get(at)).cross(point.minus(corners.get(at)))
                    > 0);
  }

  /** Returns the same grid, whose top is what was its left side. */
  Mesh turned() {
    List<Point> turned =
        IntStream.range(0, crossings.size())
            .mapToObj(at -> crossings.get((size - at % (size + 1)) * (size + 1) + at / (size + 1)))
            .toList();
    return new Mesh(size, turned, score, goesOn, hasLightLines);
  }

  Mesh moved(UnaryOperator<Point> move) {
    return new Mesh(size, crossings.stream().map(move).toList(), score, goesOn, hasLightLines);
  }
}

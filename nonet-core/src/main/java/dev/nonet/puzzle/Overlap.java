package dev.nonet.puzzle;

import dev.nonet.puzzle.Shape.Area;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Numbers the cells of overlapping grids. A <em>place</em> is an index into the rectangle around
 * them all, in reading order, whether a cell lies there or not.
 */
final class Overlap {
  /** The side of each grid. */
  final int size;

  final int rowCount;
  final int columnCount;
  final int[] placeOfCell;
  final int[] cellOfPlace;
  final List<Area> grids;

  Overlap(int size, int[][] corners) {
    this.size = size;
    rowCount = extent(corners, 0);
    columnCount = extent(corners, 1);
    int[] firstPlaces =
        Arrays.stream(corners).mapToInt(at -> at[0] * columnCount + at[1]).sorted().toArray();
    placeOfCell = Arrays.stream(firstPlaces).flatMap(this::square).distinct().sorted().toArray();
    cellOfPlace = new int[rowCount * columnCount];
    Arrays.fill(cellOfPlace, Shape.NO_CELL);
    for (int cell = 0; cell < placeOfCell.length; cell++) {
      cellOfPlace[placeOfCell[cell]] = cell;
    }
    List<Area> found = new ArrayList<>();
    for (int first : Arrays.stream(firstPlaces).distinct().toArray()) {
      int[] cells = square(first).map(place -> cellOfPlace[place]).toArray();
      found.add(new Area("grid " + (found.size() + 1), size, cells));
    }
    grids = List.copyOf(found);
  }

  private int extent(int[][] corners, int axis) {
    if (Arrays.stream(corners).anyMatch(corner -> corner.length != 2)) {
      throw new IllegalArgumentException("a grid's corner is a row and a column");
    }
    int[] starts = Arrays.stream(corners).mapToInt(corner -> corner[axis]).sorted().toArray();
    if (starts[0] != 0 || starts[starts.length - 1] > Shape.MAX_SIZE - size) {
      throw new IllegalArgumentException(
          "overlapping grids must reach the first row and the first column, and fit into 64x64");
    }
    return starts[starts.length - 1] + size;
  }

  private IntStream square(int firstPlace) {
    return IntStream.range(0, size * size).map(i -> firstPlace + i / size * columnCount + i % size);
  }
}

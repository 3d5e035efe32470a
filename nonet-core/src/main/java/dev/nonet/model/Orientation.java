package dev.nonet.model;

import dev.nonet.puzzle.House.Kind;
import dev.nonet.puzzle.Shape.Area;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows of one grid with the columns that cross them, or the other way round. Slot i of each
 * base lies in cover i.
 */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record Orientation(int[] bases, int[] covers) {
  /** Lists two for each grid, first the one with columns as its bases. */
  static List<Orientation> allOf(Geometry geometry) {
    List<Orientation> found = new ArrayList<>();
    for (Area grid : geometry.layout().shape().grids()) {
      int[] rows = new int[grid.rowCount()];
      int[] columns = new int[grid.columnCount()];
      for (int i = 0; i < rows.length; i++) {
        rows[i] = line(geometry, Kind.ROW, grid.cellAt(i, 0), grid.cellAt(i, columns.length - 1));
      }
      for (int i = 0; i < columns.length; i++) {
        columns[i] =
            line(geometry, Kind.COLUMN, grid.cellAt(0, i), grid.cellAt(rows.length - 1, i));
      }
      found.add(new Orientation(columns, rows));
      found.add(new Orientation(rows, columns));
    }
    return List.copyOf(found);
  }

  private static int line(Geometry geometry, Kind kind, int first, int last) {
    return geometry.firstOf(kind, geometry.housesHolding(CellSet.of(first, last)));
  }
}

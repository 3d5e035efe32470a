package dev.nonet.format.grid;

import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.RowKinds;
import dev.nonet.format.text.Characters;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Removes what surrounds a grid: coordinates, and the empty rows and columns of a spreadsheet. */
final class Margins {
  private Margins() {}

  /** Trims rows that make no square as they are, where there is just one way to make them one. */
  static void trim(List<List<String>> rows, List<Long> lines) {
    if (rows.size() < 4) {
      return;
    }
    int size = rows.get(rows.size() - 1).size();
    boolean corner =
        rows.get(0).size() == size - 1 || (rows.get(0).size() == size && isCorner(rows));
    boolean spare =
        rows.size() == size + 1
            && (RowKinds.areLabels(rows.get(0))
                || (isEmpty(rows.get(0)) && !isEmpty(rows.get(size))));
    if (spare || (corner && rows.size() == size && hasRowLabels(rows.subList(1, size)))) {
      dropRow(rows, lines, 0);
    }
    if (rows.size() == size - 1 && hasRowLabels(rows)) {
      rows.replaceAll(row -> row.subList(1, row.size()));
    }
    dropEmptyRows(rows, lines);
    dropEmptyColumns(rows);
  }

  private static boolean isCorner(List<List<String>> rows) {
    List<String> top = rows.get(0);
    return top.size() > 1 && top.get(0).isEmpty() && RowKinds.areLabels(top.subList(1, top.size()));
  }

  private static boolean hasRowLabels(List<List<String>> rows) {
    return RowKinds.areLabels(rows.stream().map(row -> row.isEmpty() ? "" : row.get(0)).toList());
  }

  private static boolean isEmpty(List<String> row) {
    return String.join("", row).isEmpty();
  }

  private static void dropRow(List<List<String>> rows, List<Long> lines, int index) {
    rows.remove(index);
    lines.remove(index);
  }

  private static void dropEmptyRows(List<List<String>> rows, List<Long> lines) {
    int size = rows.get(0).size();
    if (rows.size() <= size) {
      return;
    }
    boolean allMustGo = rows.stream().filter(row -> !isEmpty(row)).count() == size;
    boolean onlyAtEnd =
        !isEmpty(rows.get(0)) && rows.stream().skip(size).allMatch(Margins::isEmpty);
    for (int index = rows.size() - 1; rows.size() > size && (allMustGo || onlyAtEnd); index--) {
      if (isEmpty(rows.get(index))) {
        dropRow(rows, lines, index);
      }
    }
  }

  /**
   * A sheet with a row missing can look like this too, so it is done only for 4, 9, 16 rows and so
   * on.
   */
  private static void dropEmptyColumns(List<List<String>> rows) {
    int size = rows.size();
    int width = rows.get(0).size();
    if (width <= size
        || CellParser.side(size) < 2
        || rows.stream().anyMatch(row -> row.size() != width)) {
      return;
    }
    int[] filled = IntStream.range(0, width).filter(at -> !isEmptyColumn(rows, at)).toArray();
    if (filled.length > 0 && filled[filled.length - 1] + 1 - filled[0] == size) {
      rows.replaceAll(row -> row.subList(filled[0], filled[0] + size));
    }
  }

  /**
   * Drops the empty rows and columns above and left of a grid that starts at B2 or C5, if its
   * values bear out the smaller size. Returns whether it did.
   */
  static boolean dropCorner(List<List<String>> rows, List<Long> lines) {
    int height = rows.size();
    int width = rows.get(0).size();
    if (rows.stream().anyMatch(row -> row.size() != width)) {
      return false;
    }
    // With an empty row or column at both ends, either could be the grid's.
    if (height > width
        ? isEmpty(rows.get(height - 1))
        : width > height && isEmptyColumn(rows, width - 1)) {
      return false;
    }
    int smallest = 0;
    Set<String> symbols = new HashSet<>();
    for (int cell = 0; cell < height * width; cell++) {
      String text = rows.get(cell / width).get(cell % width);
      if (!text.isEmpty()) {
        int value = text.length() < 3 && Characters.isNumber(text) ? Integer.parseInt(text) : 0;
        int reach = Math.max(height - cell / width, width - cell % width);
        smallest = Math.max(smallest, Math.max(value, reach));
        symbols.add(text);
      }
    }
    // A 9x9 may well lack its 9, and have nothing in its first row and column.
    int least = height != width ? 0 : CountText.USUAL_SIZES.contains(width) || width == 8 ? 2 : 1;
    for (int size = Math.min(height, width) - least; size >= smallest; size--) {
      if (CountText.USUAL_SIZES.contains(size) && Math.abs(symbols.size() - size) <= 1) {
        int left = width - size;
        rows.subList(0, height - size).clear();
        lines.subList(0, height - size).clear();
        rows.replaceAll(row -> row.subList(left, width));
        return true;
      }
    }
    return false;
  }

  private static boolean isEmptyColumn(List<List<String>> rows, int column) {
    return rows.stream().allMatch(row -> row.get(column).isEmpty());
  }
}

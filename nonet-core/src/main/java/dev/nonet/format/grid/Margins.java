package dev.nonet.format.grid;

import dev.nonet.format.cells.CellParser;
import dev.nonet.format.text.Characters;
import java.util.ArrayList;
import java.util.List;

/** Removes what surrounds a grid: coordinates, and the empty rows and columns of a spreadsheet. */
public final class Margins {
  private Margins() {}

  /** Trims rows that make no square as they are, where there is just one way to make them one. */
  static void trim(List<List<String>> rows, List<Long> lines) {
    if (rows.size() < 4) {
      return;
    }
    int size = rows.get(rows.size() - 1).size();
    boolean corner =
        rows.get(0).size() == size - 1 || (rows.get(0).size() == size && isCorner(rows));
    if (corner && rows.size() == size && hasRowLabels(rows.subList(1, size))) {
      dropRow(rows, lines, 0);
    } else if (rows.size() == size + 1
        && (areLabels(rows.get(0)) || (isEmpty(rows.get(0)) && !isEmpty(rows.get(size))))) {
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
    return top.size() > 1 && top.get(0).isEmpty() && areLabels(top.subList(1, top.size()));
  }

  private static boolean hasRowLabels(List<List<String>> rows) {
    List<String> labels = new ArrayList<>();
    for (List<String> row : rows) {
      labels.add(row.isEmpty() ? "" : row.get(0));
    }
    return areLabels(labels);
  }

  /** Knows 1 2 3, 0 1 2, A B C with or without an I, and any of them after a letter. */
  public static boolean areLabels(List<String> labels) {
    int previous = 0;
    for (int index = 0; index < labels.size(); index++) {
      int rank = rank(labels.get(index));
      boolean follows = rank == previous + 1 || (previous == 'H' && rank == 'J');
      if (index == 0 ? rank != 0 && rank != 1 && rank != 'A' : !follows) {
        return false;
      }
      previous = rank;
    }
    return labels.size() > 2;
  }

  private static int rank(String label) {
    if (label.isEmpty() || label.length() > 3) {
      return -1;
    }
    if (label.length() == 1 && Character.isLetter(label.charAt(0))) {
      return Character.toUpperCase(label.charAt(0));
    }
    String number = Character.isLetter(label.charAt(0)) ? label.substring(1) : label;
    return Characters.isNumber(number) ? Integer.parseInt(number) : -1;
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

  /** A sheet with a row missing can look like this too, so only usual sizes are believed. */
  private static void dropEmptyColumns(List<List<String>> rows) {
    int size = rows.size();
    int width = rows.get(0).size();
    if (width <= size
        || CellParser.side(size) < 2
        || rows.stream().anyMatch(row -> row.size() != width)) {
      return;
    }
    int from = 0;
    int to = width;
    while (from < to && isEmptyColumn(rows, from)) {
      from++;
    }
    while (from < to && isEmptyColumn(rows, to - 1)) {
      to--;
    }
    int first = from;
    if (to - from == size) {
      rows.replaceAll(row -> row.subList(first, first + size));
    }
  }

  private static boolean isEmptyColumn(List<List<String>> rows, int column) {
    return rows.stream().allMatch(row -> row.get(column).isEmpty());
  }
}

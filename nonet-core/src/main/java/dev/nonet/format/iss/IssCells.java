package dev.nonet.format.iss;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The names of cells, layers and lines: {@code R1C2}, {@code VS12}, {@code VS}, {@code C16}. */
record IssCells(Shape shape) {
  /** The most rows, columns and values. */
  static final int MAX_SIZE = 16;

  /** A row or a column in the name of a cell is one digit of this base. */
  private static final int RADIX = MAX_SIZE + 1;

  int[] cells(List<String> names) {
    return names.stream().mapToInt(this::cell).toArray();
  }

  int cell(String name) {
    if (name.startsWith("V")) {
      return extraCell(name);
    }
    String lower = name.toLowerCase(Locale.ROOT);
    boolean shaped = lower.length() == 4 && lower.charAt(0) == 'r' && lower.charAt(2) == 'c';
    int row = shaped ? Character.digit(lower.charAt(1), RADIX) : 0;
    int column = shaped ? Character.digit(lower.charAt(3), RADIX) : 0;
    int cell = shape.cellAt(row - 1, column - 1);
    if (cell == Shape.NO_CELL) {
      throw new PuzzleFormatException(
          row < 1 || column < 1
              ? "'" + Characters.excerpt(name) + "' is not a cell such as R1C2"
              : name + " is outside the " + sides() + " grid");
    }
    return cell;
  }

  private int extraCell(String name) {
    int end = name.length();
    while (Character.isDigit(name.charAt(end - 1))) {
      end--;
    }
    Shape.Area layer = area(name.substring(0, end));
    boolean isBare = end == name.length() && layer.cells().length == 1;
    int index = isBare ? 0 : CountText.parse(name.substring(end)) - 1;
    int cell = layer.cellAt(index / layer.columnCount(), index % layer.columnCount());
    require(cell != Shape.NO_CELL, name + " is not among the cells of its Var");
    return cell;
  }

  /** Returns the layer with a prefix such as {@code VS}, or the grid for an empty one. */
  Shape.Area area(String prefix) {
    for (Shape.Area layer : shape.layers()) {
      if (prefix(layer).equals(prefix)) {
        return layer;
      }
    }
    require(prefix.isEmpty(), "no Var makes the cells '" + Characters.excerpt(prefix) + "'");
    return shape.grids().get(0);
  }

  static String prefix(Shape.Area layer) {
    return "V" + layer.name().toUpperCase(Locale.ROOT);
  }

  int longerSide() {
    return Math.max(shape.rowCount(), shape.columnCount());
  }

  String sides() {
    return shape.rowCount() + "x" + shape.columnCount();
  }

  /** Returns the names of the cells, each after a tilde. */
  String names(int... cells) {
    return Arrays.stream(cells).mapToObj(cell -> "~" + name(cell)).collect(Collectors.joining());
  }

  private String name(int cell) {
    for (Shape.Area layer : shape.layers()) {
      int[] cells = layer.cells();
      if (cell >= cells[0] && cell - cells[0] < cells.length) {
        return prefix(layer) + (cells.length == 1 ? "" : cell - cells[0] + 1);
      }
    }
    return "R"
        + Character.forDigit(shape.rowOf(cell) + 1, RADIX)
        + "C"
        + Character.forDigit(shape.columnOf(cell) + 1, RADIX);
  }

  int[] line(String name, boolean backwards) {
    String lower = name.toLowerCase(Locale.ROOT);
    String number = lower.isEmpty() ? "" : lower.substring(1);
    int index =
        number.length() == 1
            ? Character.digit(number.charAt(0), RADIX) - 1
            : Characters.isNumber(number) ? CountText.parse(number) - 1 : -1;
    int step = backwards ? -1 : 1;
    int[] cells =
        lower.startsWith("r")
            ? Runs.ray(shape, index, backwards ? shape.columnCount() - 1 : 0, 0, step)
            : Runs.ray(shape, backwards ? shape.rowCount() - 1 : 0, index, step, 0);
    require(
        cells.length > 0 && Characters.isOneOf("rc", lower.charAt(0)),
        "'" + Characters.excerpt(name) + "' is no row or column of the grid, such as R3");
    return cells;
  }

  /** Unlike those of a cell, the row or column of a clue is in decimal. */
  String lineName(int[] cells) {
    int row = shape.rowOf(cells[0]);
    return cells.length == shape.columnCount() && row == shape.rowOf(cells[cells.length - 1])
        ? "R" + (row + 1)
        : "C" + (shape.columnOf(cells[0]) + 1);
  }

  /** Returns the diagonal that a little killer with this first cell means, or no cells. */
  int[] diagonal(int cell) {
    int row = shape.rowOf(cell);
    int column = shape.columnOf(cell);
    if (column == 0 || row == 0) {
      return Runs.ray(shape, row, column, 1, column == 0 ? 1 : -1);
    }
    boolean isRight = column == shape.columnCount() - 1;
    return isRight || row == shape.rowCount() - 1
        ? Runs.ray(shape, row, column, -1, isRight ? -1 : 1)
        : new int[0];
  }
}

package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Lists of cells as text: {@code r1c1 r2c1-r2c4 shade.r1c1 sum.2}, {@code all}, {@code shade.all}.
 */
public final class CellNames {
  /** A regular expression for the name of one cell, in lower case. */
  public static final String PATTERN = "(?:[a-z]{1,40}\\.(?:r\\d+c\\d+|\\d+)|r\\d+c\\d+)";

  private static final int MAX_DIGITS = 9;
  private static final String ALL = "all";

  private CellNames() {}

  /** Returns the names of some cells, or the one word for a whole grid or layer. */
  public static String write(Shape grid, int[] cells) {
    StringJoiner names = new StringJoiner(" ");
    for (int cell : cells) {
      names.add(grid.cellName(cell));
    }
    for (Shape.Area layer : grid.layers()) {
      if (layer.rowCount() > 1 && Arrays.equals(cells, layer.cells())) {
        return layer.name() + "." + ALL;
      }
    }
    boolean isAll = cells.length > grid.valueCount() && Arrays.equals(cells, read(grid, ALL));
    return isAll ? ALL : names.toString();
  }

  /** Returns the names of groups of cells, with a slash between groups. */
  static String write(Shape grid, int[][] groups) {
    StringJoiner names = new StringJoiner(" / ");
    for (int[] group : groups) {
      names.add(write(grid, group));
    }
    return names.toString();
  }

  /** Returns the cells for which a word in lower case stands. */
  public static int[] read(Shape grid, String word) {
    if (word.equals(ALL)) {
      return IntStream.range(0, grid.gridCellCount()).toArray();
    }
    if (word.endsWith("." + ALL)) {
      return layer(grid, word.substring(0, word.indexOf('.'))).cells();
    }
    int dash = word.indexOf('-');
    if (dash <= 0 || dash == word.length() - 1 || Character.isDigit(word.charAt(0))) {
      return new int[] {cell(grid, word)};
    }
    // The end of a run lies in the layer of its start, and need not say so.
    String end = word.substring(dash + 1);
    String layer = end.contains(".") ? "" : word.substring(0, word.indexOf('.') + 1);
    int[] run = Runs.between(grid, cell(grid, word.substring(0, dash)), cell(grid, layer + end));
    if (run.length == 0) {
      throw new IllegalArgumentException(
          word + " does not run along a row, a column or a diagonal");
    }
    return run;
  }

  static int cell(Shape grid, String word) {
    int dot = word.indexOf('.');
    boolean isExtra =
        dot > 0 && dot < word.length() - 1 && word.substring(0, dot).matches("[a-z]+");
    String name = isExtra ? word.substring(dot + 1) : word;
    Shape.Area layer = isExtra ? layer(grid, word.substring(0, dot)) : null;
    int middle = name.indexOf('c');
    int row = name.startsWith("r") && middle > 0 ? number(name.substring(1, middle)) : -1;
    int column = number(name.substring(middle + 1));
    if (layer != null && number(name) > 0) {
      row = (column - 1) / layer.columnCount() + 1;
      column = (column - 1) % layer.columnCount() + 1;
    }
    if (row < 0 || column < 0) {

      throw new IllegalArgumentException(
          RuleSyntax.quote(word) + " is not a cell such as r1c2" + hint(word));
    }
    int cell = layer == null ? grid.cellAt(row - 1, column - 1) : layer.cellAt(row - 1, column - 1);
    if (cell == Shape.NO_CELL) {
      String sides =
          grid.grids().size() > 1 ? "grids" : grid.rowCount() + "x" + grid.columnCount() + " grid";
      throw new IllegalArgumentException(
          word + " is outside " + (layer == null ? "the " + sides : "its layer"));
    }
    return cell;
  }

  private static String hint(String word) {
    if (number(word) >= 0) {
      return "; numbers stand before the cells";
    }
    return word.matches("-|r.*(-|\\.\\.).*") ? "; a run has two ends and no spaces: r1c1-r1c4" : "";
  }

  /** Returns the layer of extra cells with this name, or throws. */
  public static Shape.Area layer(Shape grid, String name) {
    for (Shape.Area layer : grid.layers()) {
      if (layer.name().equals(name)) {
        return layer;
      }
    }
    throw new IllegalArgumentException("there are no extra cells called " + RuleSyntax.quote(name));
  }

  /** Returns the number that the text spells, or -1. */
  static int number(String text) {
    boolean digits = !text.isEmpty() && text.length() <= MAX_DIGITS;
    for (int i = 0; digits && i < text.length(); i++) {
      digits = text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
    return digits ? Integer.parseInt(text) : -1;
  }
}

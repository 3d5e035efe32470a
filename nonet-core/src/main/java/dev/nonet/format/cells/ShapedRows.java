package dev.nonet.format.cells;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.Row.Kind;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the cells of a known shape in rows of text, however they are laid out. */
public final class ShapedRows {
  public static final Shape SAMURAI =
      Shape.overlapping(9, new int[][] {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}});

  private ShapedRows() {}

  /** Returns the lines that hold cells, as rows. */
  public static List<Row> of(List<String> lines) {
    List<Row> rows = lines.stream().map(line -> Row.of(line, null)).toList();
    return rows.stream().filter(holdsCells(rows)).toList();
  }

  /** Returns the test for a row among these. Dashes are a border unless they are the blanks. */
  public static Predicate<Row> holdsCells(List<Row> rows) {
    boolean dashes = rows.stream().anyMatch(it -> it.kind() == Kind.CELLS && it.blankMark() == '-');
    return row ->
        row.kind() == Kind.MARKS
            ? dashes || row.blankMark() != '-'
            : row.kind() != Kind.EMPTY && row.kind() != Kind.BORDER;
  }

  /** Returns a token for each of the grid's own cells, or throws. */
  public static List<String> tokens(Shape shape, List<Row> rows) {
    List<String> cells = find(shape, rows);
    if (cells != null) {
      return arranged(shape, cells);
    }
    for (int row = 0; rows.size() == shape.rowCount() && row < rows.size(); row++) {
      if (row(shape, row, rows.get(row)) == null) {
        throw new PuzzleFormatException(
            "row %s has %s, but needs %s"
                .formatted(
                    row + 1,
                    CountText.of(rows.get(row).width(), "cell"),
                    columns(shape, row).length));
      }
    }
    String gridByGrid =
        shape.grids().size() > 1 ? ", or " + cellsOfGrids(shape).length + " grid by grid" : "";
    throw new PuzzleFormatException(
        "the puzzle has %s in %s, but a %s needs %s in %s rows%s"
            .formatted(
                CountText.of(rows.stream().mapToInt(Row::width).sum(), "cell"),
                CountText.of(rows.size(), "row"),
                shape,
                shape.gridCellCount(),
                shape.rowCount(),
                gridByGrid));
  }

  /** Returns how many of the first rows fill the shape, or 0 if no number of them does. */
  public static int rowsFilling(Shape shape, List<Row> rows) {
    int grids = shape.grids().size();
    int height = shape.grids().get(0).rowCount();
    return IntStream.of(shape.rowCount(), 1, grids, height, grids * height)
        .filter(count -> count <= rows.size() && find(shape, rows.subList(0, count)) != null)
        .findFirst()
        .orElse(0);
  }

  /** Returns the tokens of the cells, of the whole rectangle or of grid after grid, or null. */
  private static @Nullable List<String> find(Shape shape, List<Row> rows) {
    int apart = cellsOfGrids(shape).length;
    if (rows.size() == shape.rowCount()) {
      return joined(rows.size(), row -> row(shape, row, rows.get(row)));
    }
    if (rows.size() == 1) {
      return cells(
          rows.get(0), shape.gridCellCount(), shape.rowCount() * shape.columnCount(), apart);
    }
    int grids = shape.grids().size();
    int size = shape.grids().get(0).rowCount();
    if (grids == 1 || !List.of(grids, size, grids * size).contains(rows.size())) {
      return null;
    }
    List<String> all = joined(rows.size(), row -> cells(rows.get(row), apart / rows.size()));
    boolean isGridALine = rows.size() == grids && rows.get(0).words().size() != grids;
    if (all == null || rows.size() != size || isGridALine) {
      return all;
    }
    // The grids stand side by side.
    return joined(
        grids * size,
        row -> all.subList((row % size * grids + row / size) * size, apart).subList(0, size));
  }

  private static @Nullable List<String> joined(
      int count, IntFunction<@Nullable List<String>> rows) {
    List<String> all = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      List<String> cells = rows.apply(row);
      if (cells == null) {
        return null;
      }
      all.addAll(cells);
    }
    return all;
  }

  /** Returns a token for each column. The text may leave out all gaps, or those at its end. */
  private static @Nullable List<String> row(Shape shape, int row, Row text) {
    int[] columns = columns(shape, row);
    int reach = columns.length == 0 ? 0 : columns[columns.length - 1] + 1;
    List<String> cells = cells(text, shape.columnCount(), reach, columns.length);
    if (cells == null) {
      return null;
    }
    List<String> padded = new ArrayList<>(Collections.nCopies(shape.columnCount(), "."));
    for (int at = 0; at < cells.size(); at++) {
      padded.set(cells.size() == columns.length ? columns[at] : at, cells.get(at));
    }
    return padded;
  }

  private static int[] columns(Shape shape, int row) {
    return IntStream.range(0, shape.columnCount())
        .filter(column -> shape.cellAt(row, column) != Shape.NO_CELL)
        .toArray();
  }

  private static @Nullable List<String> cells(Row row, int... counts) {
    for (boolean maySplit : new boolean[] {false, true}) {
      for (int count : counts) {
        List<String> cells = row.cells(count, maySplit);
        if (cells != null) {
          return cells;
        }
      }
    }
    return null;
  }

  private static int[] cellsOfGrids(Shape shape) {
    return shape.grids().stream().flatMapToInt(grid -> Arrays.stream(grid.cells())).toArray();
  }

  /** Returns a token for each cell, from as many as {@link #find} returns, or throws. */
  public static List<String> arranged(Shape shape, List<String> tokens) {
    if (tokens.size() != shape.rowCount() * shape.columnCount()) {
      return tokens.size() == shape.gridCellCount() ? tokens : merged(shape, tokens);
    }
    List<String> cells = new ArrayList<>();
    for (int place = 0; place < tokens.size(); place++) {
      int row = place / shape.columnCount();
      int column = place % shape.columnCount();
      if (shape.cellAt(row, column) != Shape.NO_CELL) {
        cells.add(tokens.get(place));
      } else if (!Symbols.mayBeBlank(tokens.get(place))) {
        throw new PuzzleFormatException(
            "%s at r%sc%s stands in a gap between the grids"
                .formatted(Characters.excerpt(tokens.get(place)), row + 1, column + 1));
      }
    }
    return cells;
  }

  /** A shared cell needs its given in only one of its grids. */
  private static List<String> merged(Shape shape, List<String> tokens) {
    int[] cells = cellsOfGrids(shape);
    int perGrid = cells.length / shape.grids().size();
    int[] givenAt = new int[shape.gridCellCount()];
    Arrays.fill(givenAt, -1);
    for (int at = 0; at < cells.length; at++) {
      int earlier = givenAt[cells[at]];
      if (earlier < 0 || isBlank(shape, tokens.get(earlier))) {
        givenAt[cells[at]] = at;
      } else if (!isBlank(shape, tokens.get(at)) && !tokens.get(at).equals(tokens.get(earlier))) {
        throw new PuzzleFormatException(
            "grids %s and %s share %s, but give it %s and %s; list the grids in reading order"
                .formatted(
                    earlier / perGrid + 1,
                    at / perGrid + 1,
                    shape.cellName(cells[at]),
                    Characters.excerpt(tokens.get(earlier)),
                    Characters.excerpt(tokens.get(at))));
      }
    }
    return Arrays.stream(givenAt).mapToObj(tokens::get).toList();
  }

  private static boolean isBlank(Shape shape, String token) {
    return shape.lowestValue() == 0 ? Symbols.isBlank(token) : Symbols.mayBeBlank(token);
  }

  /** Returns whether 21 rows show a Samurai, though one or two of them may be of a wrong length. */
  public static boolean showSamurai(List<Row> rows) {
    if (rows.stream().filter(row -> row.width() == 21).count() > 15) {
      List<String> tokens = find(SAMURAI, rows);
      return tokens != null && isSamurai(tokens);
    }
    return IntStream.range(0, 21).filter(at -> row(SAMURAI, at, rows.get(at)) == null).count() <= 2;
  }

  /** Returns whether the tokens of a 21x21 are rather a Samurai's: digits, and none in a gap. */
  static boolean isSamurai(List<String> tokens) {
    Set<String> symbols = new HashSet<>();
    for (int place = 0; place < tokens.size(); place++) {
      if (!Symbols.mayBeBlank(tokens.get(place))) {
        boolean isCell = SAMURAI.cellAt(place / 21, place % 21) != Shape.NO_CELL;
        symbols.add(isCell ? tokens.get(place) : "in a gap");
      }
    }
    return symbols.size() >= 8 && Alphabet.numbers(9).symbols().containsAll(symbols);
  }
}

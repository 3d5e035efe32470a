package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Row.Kind;
import dev.nonet.format.cells.ShapedRows;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.rules.ShapeLines;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lines of a grid that is no square, which {@link GridBlock} would cut in the wrong
 * place. Its shape is stated above or below it, or else its rows draw grids that overlap.
 */
final class ShapedGrids {
  private static final int SIDE = 9;
  private static final int BAND = 3;
  private static final int MAX_LINES = 3 * Layout.maxSize();

  private final GridInput input;

  private final List<GridLine> lines = new ArrayList<>();
  private List<GridLine> rows = List.of();

  /** The index of the line after those that hold cells or part them. */
  private int end;

  /** Whether a line such as {@code Grid 2:} stands above or among the rows that are needed. */
  private boolean hasLabels;

  private ShapedGrids(GridInput input) {
    this.input = input;
  }

  /** Takes a grid whose shape is not stated above it, or returns null and takes nothing. */
  static @Nullable EntryBuilder at(GridInput input, GridLine first) throws IOException {
    Row row = first.row();
    if (row.width() > Layout.maxSize() || (row.kind() != Kind.CELLS && row.kind() != Kind.MARKS)) {
      return null;
    }
    ShapedGrids grids = new ShapedGrids(input);
    grids.gather(0, null);
    if (grids.rows.size() < 2 || !grids.rows.get(0).equals(first)) {
      return null;
    }
    if (grids.isStatedBelow()) {
      // Adding the statement below will read the text in its shape.
      return grids.take(grids.rows.size()).failCells("the rows do not have the stated shape");
    }
    EntryBuilder samurai = grids.samurai();
    return samurai != null ? samurai : grids.outlined();
  }

  /**
   * Takes a heading of so many lines that states a shape, and the rows below it. If they do not
   * bear out a heading that may be a title, it returns null and takes nothing.
   */
  static @Nullable EntryBuilder below(GridInput input, int heading, Shape shape, boolean mayBeTitle)
      throws IOException {
    ShapedGrids grids = new ShapedGrids(input);
    grids.gather(heading, shape);
    List<Row> rows = rowsOf(grids.rows);
    int count = ShapedRows.rowsFilling(shape, rows);
    int cells = rows.stream().mapToInt(Row::width).sum();
    boolean isOneSquare = count == 0 && shape.grids().size() > 1 && cells == SIDE * SIDE;
    // Numbered grids may be a list of puzzles that is called Samurai.
    boolean needsProof = mayBeTitle || (grids.hasLabels && !input.lines(1).get(0).isRule());
    if (rows.isEmpty()
        || isOneSquare
        || (needsProof && !fill(shape, grids.rows.subList(0, count)))) {
      return null;
    }
    int most = shape.grids().size() * shape.grids().get(0).rowCount();
    return grids
        .take(count > 0 ? count : Math.min(most, rows.size()))
        .failCells("the rows do not have the stated shape");
  }

  /** Returns whether cells come next after so many lines. */
  static boolean startsAt(GridInput input, int index) throws IOException {
    ShapedGrids grids = new ShapedGrids(input);
    grids.gather(index, ShapedRows.SAMURAI);
    return !grids.rows.isEmpty();
  }

  /** Where a shape is stated, it waits until that is full, and whole grids may stand on a line. */
  private void gather(int from, @Nullable Shape stated) throws IOException {
    for (end = from; end < from + MAX_LINES; end++) {
      GridLine line = input.peek(end, false);
      line = line == null && lacksRows(stated) ? input.peek(end) : line;
      if (line != null && isLabel(line, stated)) {
        hasLabels = hasLabels || (stated != null && lacksRows(stated));
      } else if (line == null || !isPart(line, stated != null)) {
        break;
      } else if (!line.isComment()) {
        lines.add(line);
      }
    }
    rows = withCells();
  }

  /** Under the name of overlapping grids, {@code Top left:} is a label as well. */
  private static boolean isLabel(GridLine line, @Nullable Shape stated) {
    return stated == null
        ? line.isNumberedTitle()
        : stated.grids().size() > 1 && (line.isNumberedTitle() || line.text().endsWith(":"));
  }

  private boolean lacksRows(@Nullable Shape stated) {
    List<Row> sofar = rowsOf(withCells());
    return stated != null
        ? ShapedRows.rowsFilling(stated, sofar) == 0
        : sofar.size() > 6 && sofar.size() < 21 && sofar.get(6).width() == 21;
  }

  private static boolean isPart(GridLine line, boolean isStated) {
    if (line.isComment() || line.isEnd()) {
      return isStated && !line.isEnd();
    }
    Row row = line.row();
    return row.kind() != Kind.PROSE
        && (isStated || row.kind() == Kind.BORDER || row.width() <= Layout.maxSize());
  }

  private List<GridLine> withCells() {
    Predicate<Row> holdsCells = ShapedRows.holdsCells(rowsOf(lines));
    return lines.stream().filter(line -> holdsCells.test(line.row())).toList();
  }

  private static List<Row> rowsOf(List<GridLine> lines) {
    return lines.stream().map(GridLine::row).toList();
  }

  /** Returns whether the rules below state a shape that just these rows are meant to fill. */
  private boolean isStatedBelow() throws IOException {
    GridLine below = input.peek(end, false);
    if (below != null && !below.isRule() && isNameOfRows(below)) {
      below.takeAsRule();
    }
    Shape shape = placedBy(ShapeHeading.statedFrom(input, end));
    // Grids that do not agree where they overlap are rather puzzles of their own.
    return shape != null
        && (rows.size() == shape.rowCount() || (shape.grids().size() > 1 && fill(shape, rows)));
  }

  /**
   * Returns whether the rows fit a title such as {@code Samurai}, and no grid below is as near to
   * it.
   */
  private boolean isNameOfRows(GridLine title) throws IOException {
    Shape shape = placedBy(ShapeHeading.statements(title));
    if (shape == null
        || !fill(shape, rows)
        || ShapeHeading.startsCells(input.peek(end + 1, false))) {
      return false;
    }
    return !lines.get(lines.size() - 1).isBlank()
        || !ShapeHeading.startsCells(input.peek(end + 2, false));
  }

  /** Returns the shape if the statements say where its cells lie, or else null. */
  private static @Nullable Shape placedBy(List<RuleStatement> stated) {
    try {
      return stated.stream().anyMatch(ShapeLines::placesCells)
          ? ShapeLines.shape(stated, (Shape) null)
          : null;
    } catch (IllegalArgumentException reportedWithTheRules) {
      return null;
    }
  }

  /** Returns whether the rows hold just the cells of the shape, and agree where grids overlap. */
  private static boolean fill(Shape shape, List<GridLine> rows) {
    EntryBuilder trial = new EntryBuilder(0, Format.RULES);
    return trial.attempt("", () -> ShapedRows.tokens(shape, rowsOf(rows))).problem() == null;
  }

  private @Nullable EntryBuilder samurai() throws IOException {
    int height = ShapedRows.SAMURAI.rowCount();
    if (rows.size() < height || !CellParser.maySplit(input.options())) {
      return null;
    }
    List<Row> own = rowsOf(rows.subList(0, height));
    return ShapedRows.showSamurai(own) ? read(ShapedRows.SAMURAI, own) : null;
  }

  /** Reads 9x9s that share boxes, from rows in which spaces stand for the gaps. */
  private @Nullable EntryBuilder outlined() throws IOException {
    List<GridLine> drawn =
        lines.stream().takeWhile(line -> !line.isBlank()).filter(rows::contains).toList();
    if (drawn.size() <= SIDE
        || rowsOf(drawn.subList(0, SIDE)).stream().map(Row::width).distinct().count() == 1) {
      return null;
    }
    List<BitSet> places = drawn.stream().map(ShapedGrids::places).toList();
    BitSet used = new BitSet();
    places.forEach(used::or);
    int[] columns = used.stream().toArray();
    List<int[]> corners = corners(places, columns);
    if (corners.size() < 2) {
      return null;
    }
    Shape shape;
    try {
      shape = Shape.overlapping(SIDE, corners.toArray(new int[0][]));
    } catch (IllegalArgumentException noSuchShape) {
      return null;
    }
    if (shape.gridCellCount() != places.stream().mapToInt(BitSet::cardinality).sum()) {
      return null;
    }
    EntryBuilder record = read(shape, rowsOf(drawn));
    String line = ShapeLines.gridsLine(shape);
    if (!ShapeLines.isName(line) && record.problem() == null) {
      record.warn("each whole 9x9 in the picture is taken for a grid, as by the line '%s'", line);
    }
    return record;
  }

  /** Returns where in its line a row has its cells. */
  private static BitSet places(GridLine line) {
    String raw = line.source().raw();
    BitSet places = new BitSet();
    for (int at = 0; at < raw.length(); at++) {
      char symbol = raw.charAt(at);
      places.set(at, Character.isLetterOrDigit(symbol) || Characters.isBlankMark(symbol));
    }
    return places;
  }

  private static List<int[]> corners(List<BitSet> places, int[] columns) {
    List<int[]> corners = new ArrayList<>();
    for (int top = 0; top + SIDE <= places.size(); top += BAND) {
      for (int left = 0; left + SIDE <= columns.length; left += BAND) {
        int[] own = Arrays.copyOfRange(columns, left, left + SIDE);
        if (places.subList(top, top + SIDE).stream()
            .allMatch(row -> Arrays.stream(own).allMatch(row::get))) {
          corners.add(new int[] {top, left});
        }
      }
    }
    return corners;
  }

  /** Takes the first rows, which are these, and reads them as overlapping grids. */
  private EntryBuilder read(Shape shape, List<Row> own) throws IOException {
    EntryBuilder record = take(own.size());
    return record.attemptCells(
        () ->
            CellParser.readOverlapping(
                record, shape, ShapedRows.tokens(shape, own), input.options()));
  }

  /** Takes the input up to the last of so many rows, and returns a record with their text. */
  private EntryBuilder take(int count) throws IOException {
    GridLine last = rows.get(count - 1);
    boolean isLine = count == 1 || last.row().width() > Layout.maxSize();
    EntryBuilder record =
        new EntryBuilder(rows.get(0).number(), isLine ? Format.LINE : Format.GRID);
    List<GridLine> own = lines.subList(0, lines.indexOf(last) + 1);
    record.keepLines(own.stream().map(GridLine::text).toList(), input.options());
    input.take(input.lines(end).indexOf(last) + 1);
    return record;
  }
}

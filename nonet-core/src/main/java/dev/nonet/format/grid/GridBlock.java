package dev.nonet.format.grid;

import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Row.Kind;
import dev.nonet.format.cells.RowKinds;
import dev.nonet.puzzle.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The lines that make up one grid, sound or not. It finds where the grid ends, so that a missing or
 * extra row never shifts the next one, and it takes no input.
 *
 * <p>Rows come in runs, parted by empty lines or borders. The next run belongs to the grid if that
 * brings the number of rows nearer to their width.
 */
final class GridBlock {
  private static final int MAX_ROWS = 2 * Layout.maxSize() + 4;

  private final GridInput input;
  private final boolean mayWait;
  private final List<GridLine> lines = new ArrayList<>();
  private final BitSet borders = new BitSet();
  private final BitSet gaps = new BitSet();
  private final int first;
  private int end;
  private char blankMark;
  private int width;

  private GridBlock(GridInput input, int first, boolean mayWait) {
    this.input = input;
    this.first = first;
    this.end = first;
    this.mayWait = mayWait;
  }

  /** Gathers the grid that starts so many lines ahead. It has no rows if none starts there. */
  static GridBlock at(GridInput input, int first, boolean mayWait) throws IOException {
    GridBlock block = new GridBlock(input, first, mayWait);
    if (block.startsGrid()) {
      block.gather();
    }
    return block;
  }

  private @Nullable Row peek(int index, boolean needed) throws IOException {
    GridLine line = input.peek(index, needed && mayWait);
    return line == null ? null : line.row();
  }

  /** A line of only letters or only blank marks starts a grid if the rows below are like it. */
  private boolean startsGrid() throws IOException {
    fitFirstRemark();
    Row row = peek(first, true);
    if (row == null || row.kind() == Kind.CELLS) {
      return row != null;
    }
    if (row.isFaulty()) {
      return isFaultyRow(row);
    }
    return (row.kind() == Kind.LETTERS || row.kind() == Kind.MARKS) && hasRowsLikeIt(row);
  }

  private boolean hasRowsLikeIt(Row row) throws IOException {
    int alike = 1;
    for (int index = first + 1; index < first + MAX_ROWS && alike < row.width(); index++) {
      Row below = peek(index, true);
      if (below == null || below.kind() == Kind.PROSE) {
        break;
      }
      if (below.kind() == Kind.CELLS || below.kind() == Kind.LETTERS) {
        return isAlike(below, row);
      }
      alike += below.kind() == Kind.MARKS && below.blankMark() == row.blankMark() ? 1 : 0;
    }
    return row.isDots() && (alike > 1 || row.width() == 1);
  }

  /** A first row with text in one cell is a title, unless the grid is a row short without it. */
  private boolean isFaultyRow(Row row) throws IOException {
    Row below = peek(first + 1, true);
    int size = below == null ? 0 : below.width();
    int rows = 1;
    while (below != null && below.kind() == Kind.CELLS && below.width() == size && rows <= size) {
      rows++;
      below = peek(first + rows, true);
    }
    return rows == size && row.mayHaveWidth(size);
  }

  /**
   * A title may start with a number, so a remark needs a long row before it and one as long below.
   */
  private void fitFirstRemark() throws IOException {
    GridLine line = input.peek(first, mayWait);
    Row head = line == null ? null : line.rowBeforeRemark();
    GridLine next = head == null || head.width() < 6 ? null : input.peek(first + 1, mayWait);
    Row below =
        next == null ? null : Objects.requireNonNullElse(next.rowBeforeRemark(), next.row());
    if (line != null && below != null && (below.kind() == Kind.CELLS || below.isDots())) {
      line.fitRemark(below.width());
    }
  }

  private boolean isAlike(Row below, Row row) {
    if (row.kind() == Kind.LETTERS) {
      return below.width() == row.width() && (below.hasLetters() || row.width() > 9);
    }
    char mark = below.blankMark();
    boolean own = mark == row.blankMark() || (mark == 0 && row.isDots());
    return own && row.cells(below.width(), true) != null;
  }

  private void gather() throws IOException {
    int index = first;
    int longestRun = 0;
    while (true) {
      int before = lines.size();
      int next = addRun(index);
      int added = lines.size() - before;
      // An extra row in an earlier band leaves the last band as far over as the grid was short.
      int slack = added < longestRun ? 1 : 0;
      boolean nearer = Math.abs(lines.size() - width) < width - before + slack;
      longestRun = Math.max(longestRun, added);
      if (before > 0 && (added == 0 || added >= width || !nearer || !fits(before))) {
        lines.subList(before, lines.size()).clear();
        width = commonestWidth();
        return;
      }
      end = next;
      index = isComplete() ? -1 : skipDivider(next);
      if (index < 0) {
        return;
      }
    }
  }

  /** A run of another width after a gap is something else. */
  private boolean fits(int before) {
    int earlier = row(before - 1).width();
    for (int index = before; index < lines.size(); index++) {
      if (Math.abs(row(index).width() - earlier) <= 2 || row(index).cells(earlier, true) != null) {
        return true;
      }
    }
    return row(before - 1).cells(width, true) != null;
  }

  private boolean isComplete() {
    return lines.size() >= width || isWrapped();
  }

  /** Returns whether these are the 81 cells of a 9x9, wrapped evenly. */
  boolean isWrapped() {
    return lines.size() == 3
        && width == 27
        && lines.stream().map(GridLine::row).allMatch(GridBlock::isThirdOf9x9)
        && lines.stream().anyMatch(line -> LineOrRow.repeatsASymbol(line.row()));
  }

  private static boolean isThirdOf9x9(Row row) {
    return row.width() == 27
        && !row.hasLetters()
        && row.cells().stream().allMatch(cell -> cell.length() < 2);
  }

  /** Adds the rows that follow one another from here, and returns the index after the last. */
  private int addRun(int from) throws IOException {
    int index = from;
    while (lines.size() < MAX_ROWS && !isWrapped()) {
      GridLine line = input.peek(index, mayWait && (lines.isEmpty() || !isComplete()));
      if (line == null || !(index == first || isRow(line))) {
        break;
      }
      lines.add(line);
      index++;
      Row row = line.row();
      blankMark =
          blankMark == 0 && (row.kind() != Kind.MARKS || lines.size() == 1)
              ? row.blankMark()
              : blankMark;
      width = row.width() == width ? width : commonestWidth();
      // Grids may follow each other with nothing between them.
      if (lines.size() == 2 * width && from == first && width > 1) {
        return keepFirstOfTwo();
      }
    }
    return index;
  }

  private int keepFirstOfTwo() {
    boolean headed = hasHeader() && !RowKinds.areLabels(row(width).cells()) && !isFull(row(1));
    lines.subList(headed ? width + 1 : width, lines.size()).clear();
    return first + lines.size();
  }

  private boolean isRow(GridLine line) {
    if (lines.size() < width || (lines.size() == width && hasHeader())) {
      line.fitRemark(width);
    }
    Row row = line.row();
    if (row.width() > Layout.maxSize()
        && width <= Layout.maxSize()
        && row.cells(width, false) == null) {
      return false;
    }
    return (row.isFaulty() && row.mayHaveWidth(width) && !isComplete()) || isRowOfItsKind(line);
  }

  /** Returns whether the line is a row by its kind, and by what the rows above use. */
  private boolean isRowOfItsKind(GridLine line) {
    Row row = line.row();
    return switch (row.kind()) {
      case CELLS -> !isComplete() || Math.abs(row.width() - width) <= 1;
      case MARKS ->
          row.cells(width, true) != null
              ? row.blankMark() == blankMark
                  || (blankMark == 0 && row.blankMark() != '-')
                  || (row.blankMark() == '.' && !isComplete())
              : row.blankMark() == '.' && !isComplete();
      case LETTERS -> row.cells(width, true) != null && (!isComplete() || row(0).hasLetters());
      case PROSE ->
          !isComplete() && !line.isComment() && row.width() == width && row(0).hasLetters();
      default -> false;
    };
  }

  /** Returns whether the first row may be the names of the columns. */
  boolean hasHeader() {
    return !row(0).isJoined() && RowKinds.areLabels(row(0).cells());
  }

  private static boolean isFull(Row row) {
    return row.blankMark() == 0 && !row.cells().contains("");
  }

  /** Returns the index after empty lines and a border, or -1 if the grid ends there. */
  private int skipDivider(int from) throws IOException {
    int ruled = 0;
    for (int index = from; index < from + MAX_ROWS; index++) {
      GridLine line = input.peek(index, mayWait);
      if (line == null) {
        break;
      }
      if (isRow(line)) {
        (ruled > 0 ? borders : gaps).set(lines.size());
        return index;
      }
      Kind kind = line.row().kind();
      ruled += kind == Kind.BORDER || kind == Kind.MARKS ? 1 : 0;
      // Two borders are the bottom of one frame and the top of the next.
      if (ruled > 1 || !(kind == Kind.EMPTY || kind == Kind.BORDER || kind == Kind.MARKS)) {
        break;
      }
    }
    return -1;
  }

  /** Of widths that are equally common, the larger wins, so that no grid ends too early. */
  private int commonestWidth() {
    int best = 0;
    int most = 0;
    for (int index = 0; index < lines.size(); index++) {
      int candidate = row(index).width();
      int votes = 0;
      for (GridLine other : lines) {
        votes += other.row().mayHaveWidth(candidate) ? 1 : 0;
      }
      if (votes > most || (votes == most && candidate > best)) {
        best = candidate;
        most = votes;
      }
    }
    return best;
  }

  /**
   * Returns whether the first line is an empty row that a spreadsheet has put between things.
   *
   * @param belowSheet whether it directly follows a grid or another such row
   */
  boolean isSpacer(boolean belowSheet) throws IOException {
    if (!row(0).isOnlySeparators()) {
      return false;
    }
    BitSet filled = new BitSet();
    int run = 0;
    for (Row row = row(0);
        row != null && row.kind() == Kind.CELLS && row.width() == width && run < 4 * MAX_ROWS;
        row = peek(first + run, false)) {
      filled.set(run++, !row.isOnlySeparators());
    }
    if (filled.isEmpty() || run <= width) {
      return filled.isEmpty() && (run != width || belowSheet);
    }
    // If the grid could as well end above, it is not known which of the empty rows are its own.
    int top = filled.nextSetBit(0);
    boolean mustReachBelow = filled.get(top + width - 1) || filled.get(width) || top >= width;
    return mustReachBelow && (run % width != 0 || !filled.get(top + width));
  }

  /** Returns whether it is a lone row of column names, or the empty head of a Markdown table. */
  boolean isHeading() throws IOException {
    return lines.size() == 1
        && (row(0).words().isEmpty() || hasHeader())
        && peek(end, true) != null;
  }

  /** Returns whether the first line has too few rows below it to be a row of a grid. */
  boolean isStrayLine() {
    if (isWrapped() || lines.size() == 1 || width <= 16) {
      return lines.size() == 1 && width > 1;
    }
    return lines.size() <= 3
        || lines.stream().limit(8).filter(line -> isCutLine(line.row())).count() > 1;
  }

  /** Returns whether a long row is digits that repeat, as the start of a 9x9 is. */
  private static boolean isCutLine(Row row) {
    return row.isJoined() && !row.hasLetters() && LineOrRow.repeatsASymbol(row);
  }

  Row row(int index) {
    return lines.get(index).row();
  }

  List<GridLine> lines() {
    return lines;
  }

  /** Returns the number of cells that most rows have. */
  int width() {
    return width;
  }

  /** Returns the index of the first line after the last row. */
  int end() {
    return end;
  }

  /** Returns the numbers of rows after which a border stands or, with {@code spaces}, a gap. */
  BitSet dividers(boolean spaces) {
    return spaces ? gaps : borders;
  }
}

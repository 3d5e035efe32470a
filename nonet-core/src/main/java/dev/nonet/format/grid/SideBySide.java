package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.OneLine;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Row.Kind;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.cells.Symbols;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Reads 9x9 grids that stand beside each other, as on a page. Their rows could also be those of a
 * larger grid, or three puzzles of three lines each, so the givens must bear the reading out.
 */
final class SideBySide {
  private static final int SIDE = 9;
  private static final int BAND = 3;
  private static final int MAX_LINES = 3 * SIDE;

  private SideBySide() {}

  /** Takes the grids whose first row is this line, or returns null and takes nothing. */
  static @Nullable Queue<EntryBuilder> at(GridInput input, GridLine first, ShapeHeading heading)
      throws IOException {
    ReadOptions options = input.options();
    String top =
        options.alphabet().isPresent() || options.boxes().isPresent() ? null : digits(first);
    if (top == null) {
      return null;
    }
    List<String> rows = new ArrayList<>();
    int end = gather(input, top.length(), rows);
    if (rows.size() != SIDE) {
      return null;
    }
    List<String> grids = cutApart(rows);
    if (!isLikeliest(grids, rows)) {
      return null;
    }
    List<RuleStatement> shape = heading.statedAround(end);
    input.take(end);
    Deque<EntryBuilder> records = new ArrayDeque<>();
    for (String grid : grids) {
      EntryBuilder record =
          OneLine.read(new EntryBuilder(first.number(), Format.GRID), grid, options);
      if (records.isEmpty()
          || !TrailingSections.stateIfSolution(records.getLast(), record, shape)) {
        records.add(record);
      }
    }
    return records;
  }

  /** Adds the rows ahead, a tenth too if one follows, and returns the index after the last. */
  private static int gather(GridInput input, int width, List<String> rows) throws IOException {
    int end = 0;
    for (int index = 0; index < MAX_LINES && rows.size() <= SIDE; index++) {
      GridLine line = input.peek(index, false);
      String row = line == null ? null : digits(line);
      if (row != null && row.length() == width) {
        rows.add(row);
        end = index + 1;
      } else if (line == null || !isDivider(line.row(), rows.size())) {
        break;
      }
    }
    return end;
  }

  private static boolean isDivider(Row row, int rowsAbove) {
    boolean isGap = row.words().isEmpty() || row.kind() == Kind.MARKS;
    return rowsAbove < SIDE && (row.kind() == Kind.BORDER || (isGap && rowsAbove % BAND == 0));
  }

  /** Returns a row of two or more grids as digits and dots, or null for any other line. */
  private static @Nullable String digits(GridLine line) {
    Row row = line.row();
    if (row.width() < 2 * SIDE || !(row.kind() == Kind.CELLS || row.isDots())) {
      return null;
    }
    boolean hasSpacers = row.isDelimited() && row.width() % (SIDE + 1) == SIDE;
    StringBuilder digits = new StringBuilder();
    for (int index = 0; index < row.width(); index++) {
      String cell = row.cells().get(index);
      if (hasSpacers && index % (SIDE + 1) == SIDE && cell.isEmpty()) {
        continue;
      }
      boolean isBlank = Symbols.isBlank(cell);
      if (!isBlank && !(cell.length() == 1 && Characters.isNumber(cell))) {
        return null;
      }
      digits.append(isBlank ? "." : cell);
    }
    return digits.length() % SIDE == 0 ? digits.toString() : null;
  }

  private static List<String> cutApart(List<String> rows) {
    List<String> grids = new ArrayList<>();
    for (int left = 0; left < rows.get(0).length(); left += SIDE) {
      StringBuilder grid = new StringBuilder();
      for (String row : rows) {
        grid.append(row, left, left + SIDE);
      }
      grids.add(grid.toString());
    }
    return grids;
  }

  private static boolean isLikeliest(List<String> grids, List<String> rows) {
    if (grids.size() == BAND) {
      List<String> wrapped = new ArrayList<>();
      for (int top = 0; top < SIDE; top += BAND) {
        wrapped.add(String.join("", rows.subList(top, top + BAND)));
      }
      return withoutClash(grids) > withoutClash(wrapped);
    }
    // One row with a digit twice may be a slip in a larger grid.
    return withoutClash(grids) > 0
        && rows.stream().filter(row -> LineOrRow.repeatsASymbol(Row.of(row, null))).count() > 1;
  }

  private static long withoutClash(List<String> grids) {
    return grids.stream()
        .map(grid -> Puzzle.of(StatedSolutions.classic("the grid", grid)))
        .filter(puzzle -> Checker.checkGivens(puzzle).isEmpty())
        .count();
  }
}

package dev.nonet.transform;

import dev.nonet.engine.SearchBudget;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Grid;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the minlex form, the lexicographically least of a grid's images, by branch and bound.
 * Values are named in the order in which they appear, so only the blanks tell first rows apart: the
 * least has its emptiest box first, and the blanks first within each box. That leaves few orders of
 * the columns to try with the rows.
 */
final class MinlexSearch {
  private static final int UNKNOWN = Integer.MAX_VALUE;

  private final Geometry geometry;
  private final SearchBudget budget;
  private final int highestValue;
  private final LineOrder rows;
  private final LineOrder columns;

  // The grid, transposed or not, and for each of its rows a bit for each column with a given.
  private final int[] values;
  private final long[] givensInRow;
  private boolean transposed;

  /** For each stack in its new order, the givens that the least first row has there. */
  private int[] leastProfile;

  private final int[] names;
  private final int[] valueNamed;
  private int named;

  /** The least image so far. Beyond a row that has just been improved, it is unknown. */
  private final int[] least;

  private boolean improved;
  private @Nullable Transformation best;

  MinlexSearch(Model model, SearchBudget budget) {
    this.geometry = model.geometry();
    this.budget = budget;
    highestValue = model.values().highest();
    rows = new LineOrder(geometry.rowCount(), geometry.layout().boxHeight());
    columns = new LineOrder(geometry.columnCount(), geometry.layout().boxWidth());
    values = new int[geometry.cellCount()];
    givensInRow = new long[geometry.rowCount()];
    leastProfile = new int[] {UNKNOWN};
    names = new int[highestValue + 1];
    valueNamed = new int[highestValue + 1];
    least = new int[geometry.cellCount()];
    Arrays.fill(least, UNKNOWN);
  }

  /** Returns the way to the least image, or null if the budget ran out. */
  @Nullable Transformation find(Grid grid) {
    int views = Transformation.mayTranspose(geometry.layout()) ? 2 : 1;
    for (int view = 0; view < views; view++) {
      load(grid, view == 1);
      for (int row = 0; row < geometry.rowCount(); row++) {
        if (Arrays.compare(profile(row), leastProfile) < 0) {
          leastProfile = profile(row);
        }
      }
    }
    for (int view = 0; view < views; view++) {
      load(grid, view == 1);
      for (long rest = rows.choices(0); rest != 0; rest &= rest - 1) {
        int row = Long.numberOfTrailingZeros(rest);
        if (Arrays.equals(profile(row), leastProfile)) {
          placeColumn(0, row);
        }
      }
    }
    return budget.stop() == null ? best : null;
  }

  private void load(Grid grid, boolean transpose) {
    transposed = transpose;
    long filledRows = 0;
    long filledColumns = 0;
    for (int row = 0; row < geometry.rowCount(); row++) {
      givensInRow[row] = 0;
      for (int column = 0; column < geometry.columnCount(); column++) {
        int value =
            grid.value(transpose ? geometry.cellAt(column, row) : geometry.cellAt(row, column));
        values[geometry.cellAt(row, column)] = value;
        givensInRow[row] |= value == 0 ? 0 : 1L << column;
      }
      filledRows |= givensInRow[row] == 0 ? 0 : 1L << row;
      filledColumns |= givensInRow[row];
    }
    rows.reset(~filledRows);
    columns.reset(~filledColumns);
  }

  private int[] profile(int row) {
    int[] givens = new int[geometry.columnCount() / columns.length];
    for (int stack = 0; stack < givens.length; stack++) {
      givens[stack] = Long.bitCount(givensInRow[row] & columns.lines(stack));
    }
    Arrays.sort(givens);
    return givens;
  }

  private void placeColumn(int place, int firstRow) {
    if (place == geometry.columnCount()) {
      if (budget.spend(1)) {
        tryRow(0, firstRow);
      }
      return;
    }
    int wanted = leastProfile[place / columns.length];
    long givens = givensInRow[firstRow];
    long fitting = place % columns.length < columns.length - wanted ? ~givens : givens;
    for (long rest = columns.choices(place) & fitting; rest != 0; rest &= rest - 1) {
      int column = Long.numberOfTrailingZeros(rest);
      if (Long.bitCount(givens & columns.lines(column / columns.length)) == wanted
          && budget.stop() == null) {
        columns.take(place, column);
        placeColumn(place + 1, firstRow);
        columns.release(column);
      }
    }
  }

  private void tryRow(int place, int row) {
    int namedBefore = named;
    if (isAtMostLeast(place, row)) {
      rows.take(place, row);
      if (place + 1 == geometry.rowCount()) {
        keepIfImproved();
      } else if (place < 2 || budget.spend(1)) {
        for (long rest = rows.choices(place + 1); rest != 0; rest &= rest - 1) {
          tryRow(place + 1, Long.numberOfTrailingZeros(rest));
        }
      }
      rows.release(row);
    }
    while (named > namedBefore) {
      names[valueNamed[named--]] = 0;
    }
  }

  /** Names a row's new values, and returns whether it is at most the least row in its place. */
  private boolean isAtMostLeast(int place, int row) {
    for (int i = 0; i < geometry.columnCount(); i++) {
      int name = name(values[geometry.cellAt(row, columns.order[i])]);
      int cell = geometry.cellAt(place, i);
      if (name > least[cell]) {
        return false;
      }
      if (name < least[cell]) {
        if (least[cell] != UNKNOWN) {
          Arrays.fill(least, cell, least.length, UNKNOWN);
        }
        least[cell] = name;
        improved = true;
      }
    }
    return true;
  }

  private int name(int value) {
    if (value != 0 && names[value] == 0) {
      names[value] = ++named;
      valueNamed[named] = value;
    }
    return names[value];
  }

  private void keepIfImproved() {
    if (improved) {
      for (int value = 1; value <= highestValue; value++) {
        name(value);
      }
      best = new Transformation(transposed, rows.order, columns.order, names);
      improved = false;
    }
  }
}

package dev.nonet.transform;

import dev.nonet.engine.Budget;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the least of a grid's images by branch and bound. Values are named in the order in which
 * they appear, so only the blanks tell first rows apart: the least has its emptiest box first, and
 * the blanks first within each box. That leaves few orders of the columns to try with the rows.
 */
final class LeastForm {
  private static final int BEYOND_ALL = Integer.MAX_VALUE;

  private final Layout layout;
  private final Budget budget;
  private final int size;
  private final Lines rows;
  private final Lines columns;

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

  LeastForm(Layout layout, Budget budget) {
    this.layout = layout;
    this.budget = budget;
    size = layout.size();
    rows = new Lines(size, layout.boxHeight());
    columns = new Lines(size, layout.boxWidth());
    values = new int[size * size];
    givensInRow = new long[size];
    leastProfile = new int[] {BEYOND_ALL};
    names = new int[size + 1];
    valueNamed = new int[size + 1];
    least = new int[size * size];
    Arrays.fill(least, BEYOND_ALL);
  }

  /** Returns the way to the least image, or null if the budget ran out. */
  @Nullable Transformation find(Grid grid) {
    int views = Transformation.mayTranspose(layout) ? 2 : 1;
    for (int view = 0; view < views; view++) {
      load(grid, view == 1);
      for (int row = 0; row < size; row++) {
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
    for (int row = 0; row < size; row++) {
      givensInRow[row] = 0;
      for (int column = 0; column < size; column++) {
        int value = grid.value(transpose ? column * size + row : row * size + column);
        values[row * size + column] = value;
        givensInRow[row] |= value == 0 ? 0 : 1L << column;
      }
      filledRows |= givensInRow[row] == 0 ? 0 : 1L << row;
      filledColumns |= givensInRow[row];
    }
    rows.reset(~filledRows);
    columns.reset(~filledColumns);
  }

  private int[] profile(int row) {
    int[] givens = new int[size / columns.length];
    for (int stack = 0; stack < givens.length; stack++) {
      givens[stack] = Long.bitCount(givensInRow[row] & columns.lines(stack));
    }
    Arrays.sort(givens);
    return givens;
  }

  private void placeColumn(int place, int firstRow) {
    if (place == size) {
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
    if (keepsUp(place, row)) {
      rows.take(place, row);
      if (place + 1 == size) {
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
  private boolean keepsUp(int place, int row) {
    for (int i = 0; i < size; i++) {
      int name = name(values[row * size + columns.order[i]]);
      int cell = place * size + i;
      if (name > least[cell]) {
        return false;
      }
      if (name < least[cell]) {
        if (least[cell] != BEYOND_ALL) {
          Arrays.fill(least, cell, least.length, BEYOND_ALL);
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
      for (int value = 1; value <= size; value++) {
        name(value);
      }
      best = new Transformation(transposed, rows.order, columns.order, names);
      improved = false;
    }
  }
}

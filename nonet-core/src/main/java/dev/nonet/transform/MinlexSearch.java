package dev.nonet.transform;

import dev.nonet.engine.SearchBudget;
import dev.nonet.model.Bits;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the minlex form, the lexicographically least of a grid's images, by branch and bound, row
 * by row. Blanks sort first, so the columns that are blank in all rows so far stand first in their
 * stack, and the blank stacks first in the grid. Their order stays open until a row tells them
 * apart. That is partition refinement, and it spares a sparse grid most orders of its columns.
 */
final class MinlexSearch {
  private static final int UNKNOWN = Integer.MAX_VALUE;

  private final Layout layout;
  private final SearchBudget budget;
  private final int size;
  private final int width;
  private final int stackCount;
  private final long firstStack;
  private final LineOrder rows;

  // The grid, transposed or not, and for each of its rows a bit for each column with a given.
  private int[] values = {};
  private long[] givensInRow = {};
  private boolean transposed;

  // The stack in each slot and the column in each place, where the search's masks say it is fixed.
  private final int[] stacks;
  private final int[] columns;

  private final int[] names;
  private final int[] valueNamed;
  private int named;

  /** The least image so far, which is known up to {@link #known} cells. */
  private final int[] least;

  private int known;
  private boolean improved;
  private @Nullable Arrangement best;

  MinlexSearch(Layout layout, SearchBudget budget) {
    this.layout = layout;
    this.budget = budget;
    size = layout.size();
    width = layout.boxWidth();
    stackCount = size / width;
    firstStack = Bits.below(width);
    rows = new LineOrder(size, layout.boxHeight());
    stacks = new int[stackCount];
    columns = new int[size];
    names = new int[size + 1];
    valueNamed = new int[size + 1];
    least = new int[size * size];
  }

  /** Returns the way to the least image, or null if the budget ran out. */
  @Nullable Arrangement find(Grid grid) {
    int[][] views = {grid.values(), new int[size * size]};
    long[][] givens = new long[2][size];
    for (int row = 0, cell = 0; row < size; row++) {
      for (int column = 0; column < size; column++, cell++) {
        long isGiven = Integer.signum(views[0][cell]);
        views[1][column * size + row] = views[0][cell];
        givens[0][row] |= isGiven << column;
        givens[1][column] |= isGiven << row;
      }
    }
    // Values are named as they appear, so only the blanks tell first rows apart.
    long[] patterns = new long[SymmetryGroup.mayTranspose(layout) ? 2 * size : size];
    long leastPattern = -1;
    for (int line = 0; line < patterns.length; line++) {
      patterns[line] = leastPattern(givens[line / size][line % size]);
      leastPattern =
          Long.compareUnsigned(patterns[line], leastPattern) < 0 ? patterns[line] : leastPattern;
    }
    for (int view = 0; view * size < patterns.length; view++) {
      load(views[view], givens[view], view == 1);
      for (long rest = rows.choices(0); rest != 0; rest &= rest - 1) {
        if (patterns[view * size + Bits.first(rest)] == leastPattern) {
          tryRow(0, Bits.first(rest), 0, 0, 0);
        }
      }
    }
    return budget.stop() == null ? best : null;
  }

  private void load(int[] view, long[] givens, boolean isTransposed) {
    values = view;
    givensInRow = givens;
    transposed = isTransposed;
    long blankRows = 0;
    for (int row = 0; row < size; row++) {
      blankRows |= givens[row] == 0 ? 1L << row : 0;
    }
    rows.reset(blankRows);
  }

  /** Returns a row's givens as the least binary number that an order of the columns makes. */
  private long leastPattern(long givens) {
    long pattern = 0;
    for (int stack = 0; stack < stackCount; stack++) {
      int count = Bits.count(givens & columnsOf(stack));
      int at = stack;
      for (; at > 0 && stacks[at - 1] > count; at--) {
        stacks[at] = stacks[at - 1];
      }
      stacks[at] = count;
    }
    for (int count : stacks) {
      pattern = (pattern << width) | Bits.below(count);
    }
    return pattern;
  }

  private long columnsOf(int stack) {
    return firstStack << (stack * width);
  }

  /**
   * Tries a row in a place.
   *
   * @param slots a bit for each slot whose stack is fixed
   * @param places a bit for each place whose column is fixed
   * @param fixed a bit for each of those columns
   */
  private void tryRow(int place, int row, long slots, long places, long fixed) {
    rows.take(place, row);
    if (budget.spend(1)) {
      fill(place, 0, 0, slots, places, fixed);
    }
    rows.release(row);
  }

  /** Goes on with the row in a place from a column's place in a slot, and then with later rows. */
  private void fill(int place, int slot, int from, long slots, long places, long fixed) {
    int namedBefore = named;
    if (fillsRow(place, slot, from, slots, places, fixed)) {
      if (place + 1 == size) {
        keepIfImproved(slots, places, fixed);
      } else {
        long next = latestToStart(rows.choices(place + 1), slots, places, fixed);
        for (long rest = next; rest != 0; rest &= rest - 1) {
          tryRow(place + 1, Bits.first(rest), slots, places, fixed);
        }
      }
    }
    while (named > namedBefore) {
      names[valueNamed[named--]] = 0;
    }
  }

  /** Returns those of some rows that can start with the most blanks. No other can be the least. */
  private long latestToStart(long choices, long slots, long places, long fixed) {
    if (Bits.isSingle(choices)) {
      return choices;
    }
    long latest = 0;
    int most = 0;
    for (long rest = choices; rest != 0; rest &= rest - 1) {
      int blanks = leadingBlanks(givensInRow[Bits.first(rest)], slots, places, fixed);
      latest = blanks > most ? 0 : latest;
      most = Math.max(most, blanks);
      latest |= blanks == most ? Long.lowestOneBit(rest) : 0;
    }
    return latest;
  }

  private int leadingBlanks(long givens, long slots, long places, long fixed) {
    int blanks = 0;
    int fewest = UNKNOWN;
    for (int stack = 0; stack < stackCount; stack++) {
      if ((fixed & columnsOf(stack)) == 0) {
        int count = Bits.count(givens & columnsOf(stack));
        blanks += count == 0 ? width : 0;
        fewest = count == 0 ? fewest : Math.min(fewest, count);
      }
    }
    if (fewest != UNKNOWN) {
      return blanks + width - fewest;
    }
    for (long rest = slots; rest != 0; rest &= rest - 1) {
      int slot = Bits.first(rest);
      long own = givens & columnsOf(stacks[slot]);
      if (own != 0) {
        int at = Bits.first(places & columnsOf(slot)) - Bits.count(own & ~fixed);
        while ((own & ~fixed) == 0 && !Bits.has(own, columns[at])) {
          at++;
        }
        return at;
      }
    }
    return size;
  }

  /** Returns false if the row is worse than the least, or if it branched and so is dealt with. */
  private boolean fillsRow(int place, int first, int from, long slots, long places, long fixed) {
    int row = rows.order[place];
    long loose = givensInRow[row] & ~fixed;
    for (int slot = first, at = from; slot < stackCount; slot++) {
      int end = (slot + 1) * width;
      long toFix = 0;
      if ((slots >>> slot & 1) != 0) {
        toFix = loose & columnsOf(stacks[slot]);
      } else if (loose != 0 && branchesOnStack(place, slot, slots, places, fixed)) {
        return false;
      }
      int firstFixed = end - Bits.count((places & columnsOf(slot)) >>> at);
      int firstGiven = firstFixed - Bits.count(toFix);
      for (; at < firstGiven; at++) {
        accepts(place * size + at, 0);
      }
      if (toFix != 0) {
        branchOnColumn(place, slot, at, toFix, slots, places, fixed);
        return false;
      }
      for (; at < end; at++) {
        if (!accepts(place * size + at, name(values[row * size + columns[at]]))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Tries the emptiest stacks in an open slot, unless a blank one is left for it. */
  private boolean branchesOnStack(int place, int slot, long slots, long places, long fixed) {
    long givens = givensInRow[rows.order[place]];
    int fewest = UNKNOWN;
    int waiting = 0;
    for (int stack = 0; stack < stackCount; stack++) {
      int count = (fixed & columnsOf(stack)) == 0 ? Bits.count(givens & columnsOf(stack)) : 0;
      waiting += count > 0 ? 1 : 0;
      fewest = count > 0 ? Math.min(fewest, count) : fewest;
    }
    if (waiting < stackCount - slot - Bits.count(slots >>> slot)) {
      return false;
    }
    for (int stack = 0; stack < stackCount; stack++) {
      if ((fixed & columnsOf(stack)) == 0 && Bits.count(givens & columnsOf(stack)) == fewest) {
        stacks[slot] = stack;
        fill(place, slot, slot * width, slots | 1L << slot, places, fixed);
      }
    }
    return true;
  }

  private void branchOnColumn(
      int place, int slot, int at, long choices, long slots, long places, long fixed) {
    int start = rows.order[place] * size;
    for (long rest = choices; rest != 0 && budget.spend(1); rest &= rest - 1) {
      int column = Bits.first(rest);
      int namedBefore = named;
      if (accepts(place * size + at, name(values[start + column]))) {
        columns[at] = column;
        fill(place, slot, at + 1, slots, places | 1L << at, fixed | 1L << column);
      }
      if (named > namedBefore) {
        names[valueNamed[named--]] = 0;
      }
    }
  }

  /** Returns whether the next cell of the image is at most that of the least, which it then is. */
  private boolean accepts(int cell, int name) {
    if (cell >= known || name < least[cell]) {
      least[cell] = name;
      known = cell + 1;
      improved = true;
    }
    return name == least[cell];
  }

  private int name(int value) {
    if (value != 0 && names[value] == 0) {
      names[value] = ++named;
      valueNamed[named] = value;
    }
    return names[value];
  }

  /** What is still open is blank throughout, or a value that no given shows. */
  private void keepIfImproved(long slots, long places, long fixed) {
    if (!improved) {
      return;
    }
    int[] order = Arrays.copyOf(columns, size);
    long left = ~fixed;
    for (int slot = 0, blankStack = 0; slot < stackCount; slot++) {
      boolean isOpen = (slots >>> slot & 1) == 0;
      while (isOpen && (~left & columnsOf(blankStack)) != 0) {
        blankStack++;
      }
      long own = columnsOf(isOpen ? blankStack : stacks[slot]);
      for (long rest = columnsOf(slot) & ~places; rest != 0; rest &= rest - 1) {
        order[Bits.first(rest)] = Bits.first(left & own);
        left ^= Long.lowestOneBit(left & own);
      }
    }
    for (int value = 1; value <= size; value++) {
      name(value);
    }
    best = new Arrangement(transposed, rows.order.clone(), order, names.clone());
    improved = false;
  }
}

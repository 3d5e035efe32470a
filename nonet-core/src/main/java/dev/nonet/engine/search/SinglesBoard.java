package dev.nonet.engine.search;

import dev.nonet.engine.Trail;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;

/**
 * A grid in the course of a search: it draws the consequences of each change, by naked and hidden
 * singles, and can go back to any earlier state.
 *
 * <p>All that must be undone lies in one array of longs:
 *
 * <pre>
 * | a mask for each cell  | a mask for each house | a bit for each cell |
 * | its candidates, or 0  | the values that are   | set while the cell  |
 * | once it is filled     | yet to be placed      | is open             |
 * 0                       missingAt               openAt
 * </pre>
 */
final class SinglesBoard implements SearchSpace {
  private final Geometry geometry;
  private final ValueRange range;
  private final long[] state;
  private final int missingAt;
  private final int openAt;
  private final Trail trail;
  private final int[] values;

  /** The open cells that are down to one candidate. */
  private final int[] singles;

  private int singleCount;

  /** A bit for each house that has lost a candidate since it was searched for hidden singles. */
  private final long[] changedHouses;

  private boolean failed;

  /** Starts with what the clues allow. Call {@link #propagate} next. */
  SinglesBoard(Model model) {
    geometry = model.geometry();
    range = model.values();
    long[] candidates = model.allowedByClues();
    missingAt = candidates.length;
    openAt = missingAt + geometry.houseCount();
    state = Arrays.copyOf(candidates, openAt + words(candidates.length));
    trail = new Trail(state);
    values = new int[candidates.length];
    singles = new int[candidates.length];
    changedHouses = new long[words(geometry.houseCount())];
    for (int house = 0; house < geometry.houseCount(); house++) {
      state[missingAt + house] = range.all();
      changedHouses[house >> 6] |= 1L << house;
    }
    fillGivens();
    openOtherCells(candidates);
  }

  private static int words(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }

  /** Taking all givens at once spares a walk over the peers of each. */
  private void fillGivens() {
    for (int cell = 0; cell < values.length; cell++) {
      long mask = state[cell];
      if (Bits.isSingle(mask)) {
        values[cell] = range.firstValue(mask);
        state[cell] = 0;
        for (int house : geometry.housesOf(cell)) {
          failed |= (state[missingAt + house] & mask) == 0;
          state[missingAt + house] &= ~mask;
        }
      }
    }
  }

  private void openOtherCells(long[] candidates) {
    for (int cell = 0; cell < values.length; cell++) {
      if (!Bits.isSingle(candidates[cell])) {
        state[openAt + (cell >> 6)] |= 1L << cell;
        for (int house : geometry.housesOf(cell)) {
          state[cell] &= state[missingAt + house];
        }
        noteIfSingleOrEmpty(cell, state[cell]);
      }
    }
  }

  @Override
  public long candidates(int cell) {
    return state[cell];
  }

  @Override
  public long[] snapshot(int mark) {
    long[] masks = Arrays.copyOf(trail.copyAt(mark), values.length);
    for (int cell = 0; cell < masks.length; cell++) {
      if (masks[cell] == 0) {
        masks[cell] = range.mask(values[cell]);
      }
    }
    return masks;
  }

  @Override
  public int[] values() {
    return values;
  }

  @Override
  public int mark() {
    return trail.mark();
  }

  @Override
  public void undo(int mark) {
    trail.undo(mark);
    singleCount = 0;
    failed = false;
    Arrays.fill(changedHouses, 0);
  }

  @Override
  public void restrict(int cell, long allowed) {
    long mask = state[cell] & allowed;
    if (mask != state[cell]) {
      trail.set(cell, mask);
      noteIfSingleOrEmpty(cell, mask);
      for (int house : geometry.housesOf(cell)) {
        changedHouses[house >> 6] |= 1L << house;
      }
    }
  }

  private void noteIfSingleOrEmpty(int cell, long mask) {
    if (mask == 0) {
      failed = true;
    } else if ((mask & (mask - 1)) == 0) {
      singles[singleCount++] = cell;
    }
  }

  /** Fills in singles until none is left, and returns false on a contradiction. */
  @Override
  public boolean propagate() {
    while (!failed) {
      if (singleCount > 0) {
        fill(singles[--singleCount]);
      } else if (!searchChangedHouse()) {
        return true;
      }
    }
    return false;
  }

  private void fill(int cell) {
    long mask = state[cell];
    values[cell] = range.firstValue(mask);
    trail.set(cell, 0);
    int word = openAt + (cell >> 6);
    trail.set(word, state[word] & ~(1L << cell));
    for (int house : geometry.housesOf(cell)) {
      long missing = state[missingAt + house] & ~mask;
      trail.set(missingAt + house, missing);
      if (missing != 0) {
        for (int peer : geometry.cellsOf(house)) {
          if ((state[peer] & mask) != 0) {
            restrict(peer, ~mask);
          }
        }
      }
    }
  }

  /** Returns false if no house has changed. */
  private boolean searchChangedHouse() {
    for (int word = 0; word < changedHouses.length; word++) {
      long bits = changedHouses[word];
      if (bits != 0) {
        changedHouses[word] = bits & (bits - 1);
        findHiddenSingles(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
        return true;
      }
    }
    return false;
  }

  private void findHiddenSingles(int house) {
    long missing = state[missingAt + house];
    if (missing == 0) {
      return;
    }
    int[] cells = geometry.cellsOf(house);
    long once = 0;
    long twice = 0;
    for (int cell : cells) {
      twice |= once & state[cell];
      once |= state[cell];
    }
    long hidden = once & ~twice;
    if (once != missing) {
      failed = true;
    } else if (hidden != 0) {
      for (int cell : cells) {
        long own = state[cell] & hidden;
        if (own != 0) {
          // If two values need this cell, the next look at the house finds one without a place.
          restrict(cell, Long.lowestOneBit(own));
        }
      }
    }
  }

  /** Returns the first open cell with the fewest candidates: minimum remaining values (MRV). */
  @Override
  public int cellToGuess() {
    int best = Geometry.NO_CELL;
    int fewest = Integer.MAX_VALUE;
    for (int word = openAt; word < state.length; word++) {
      for (long open = state[word]; open != 0; open &= open - 1) {
        int cell = (word - openAt) * Long.SIZE + Long.numberOfTrailingZeros(open);
        int count = Long.bitCount(state[cell]);
        if (count == 2) {
          return cell;
        }
        if (count < fewest) {
          best = cell;
          fewest = count;
        }
      }
    }
    return best;
  }
}

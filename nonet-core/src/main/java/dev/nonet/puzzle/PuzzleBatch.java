package dev.nonet.puzzle;

import static dev.nonet.puzzle.packed.PackedGrids.CELLS;

import dev.nonet.puzzle.packed.PackedPuzzles;
import java.util.Objects;

/**
 * A reusable list of {@linkplain Puzzle#isClassic() classic} 9x9 puzzles that takes no object for
 * each of them. Not thread-safe.
 */
public final class PuzzleBatch extends PackedPuzzles.Holder {
  private static final int MAX_CAPACITY = 1 << 24;

  private final PackedPuzzles puzzles = PackedPuzzles.of(this);

  /**
   * Creates an empty batch.
   *
   * @throws IllegalArgumentException unless the capacity is from 1 to 16,777,216
   */
  public PuzzleBatch(int capacity) {
    super(checked(capacity));
  }

  private static int checked(int capacity) {
    if (capacity < 1 || capacity > MAX_CAPACITY) {
      throw new IllegalArgumentException(
          "a batch holds from 1 to " + MAX_CAPACITY + " puzzles, not " + capacity);
    }
    return capacity;
  }

  /** Returns the number of puzzles that fit. */
  public int capacity() {
    return puzzles.grids.capacity();
  }

  /** Returns the number of puzzles held. */
  public int size() {
    return puzzles.size();
  }

  /** Returns whether no more puzzles fit. */
  public boolean isFull() {
    return size() == capacity();
  }

  /** Removes all puzzles. */
  public void clear() {
    puzzles.clear();
  }

  /**
   * Adds the givens of a puzzle. Its symbols are not kept.
   *
   * @throws IllegalArgumentException if it is not classic
   * @throws IllegalStateException if the batch is full
   */
  public void add(Puzzle puzzle) {
    if (!puzzle.isClassic()) {
      throw new IllegalArgumentException("a batch holds only classic 9x9 puzzles");
    }
    requireRoom();
    byte[] values = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      values[cell] = (byte) puzzle.givens().value(cell);
    }
    puzzles.add(values);
  }

  /**
   * Adds the puzzle in the 81 ASCII characters from {@code offset} on, if each is a digit or a dot.
   * Both {@code 0} and {@code .} are blanks.
   *
   * @return whether they were, and the puzzle was added
   * @throws IllegalStateException if the batch is full
   */
  public boolean addLine(byte[] text, int offset) {
    Objects.checkFromIndexSize(offset, CELLS, text.length);
    requireRoom();
    puzzles.lines.putLine(0, text, offset);
    return puzzles.addLines(1, false) == 1;
  }

  private void requireRoom() {
    if (isFull()) {
      throw new IllegalStateException("the batch is full");
    }
  }

  /** Returns one puzzle as an object, written in digits. */
  public Puzzle get(int index) {
    byte[] givens = new byte[CELLS];
    copyGivens(index, givens, 0);
    return Puzzle.of(Layout.CLASSIC, new Grid(Layout.CLASSIC.shape(), givens));
  }

  /** Copies the 81 values of one puzzle, 0 standing for a blank, to an array. */
  public void copyGivens(int index, byte[] target, int offset) {
    Objects.checkFromIndexSize(offset, CELLS, target.length);
    puzzles.grids.get(Objects.checkIndex(index, size()), target, offset);
  }
}

package dev.nonet.format.cells;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;

/** The candidates that go without saying, which formats leave out or spell out as they please. */
public final class ImpliedCandidates {
  private ImpliedCandidates() {}

  /** Returns for a filled cell its value, and for another the values that no peer holds. */
  public static Candidates candidates(Layout layout, Grid filled) {
    long[] seen = new long[layout.cellCount()];
    for (House house : layout.houses()) {
      int[] cells = house.cells();
      long held = 0;
      for (int cell : cells) {
        held |= filled.value(cell) == 0 ? 0 : Masks.of(filled.value(cell));
      }
      for (int cell : cells) {
        seen[cell] |= held;
      }
    }
    return Candidates.of(
        layout.shape(),
        (cell, value) ->
            filled.value(cell) == 0
                ? (seen[cell] & Masks.of(value)) == 0
                : filled.value(cell) == value);
  }

  /** Returns the marks of the open cells, with the implied ones where the player has made none. */
  public static Candidates marks(Position position) {
    Grid filled = position.filled();
    Candidates implied = candidates(position.puzzle().layout(), filled);
    Candidates marks = position.marks().orElse(implied);
    boolean[] marked = new boolean[filled.shape().cellCount()];
    for (int cell = 0; cell < marked.length; cell++) {
      marked[cell] = filled.value(cell) == 0 && marks.values(cell).length > 0;
    }
    return Candidates.of(
        filled.shape(), (cell, value) -> (marked[cell] ? marks : implied).contains(cell, value));
  }

  /** Returns the puzzle with these candidates, unless they say no more than its givens do. */
  static Puzzle restrict(Puzzle puzzle, Candidates candidates) {
    Grid givens = puzzle.givens();
    Candidates unrestricted =
        Candidates.of(
            givens.shape(),
            (cell, value) -> givens.value(cell) == 0 || givens.value(cell) == value);
    boolean idle =
        candidates.equals(unrestricted) || candidates.equals(candidates(puzzle.layout(), givens));
    return idle ? puzzle : puzzle.withCandidates(candidates);
  }

  public static Candidates ofMasks(Shape shape, long[] masks) {
    return Candidates.of(shape, (cell, value) -> (masks[cell] & Masks.of(value)) != 0);
  }
}

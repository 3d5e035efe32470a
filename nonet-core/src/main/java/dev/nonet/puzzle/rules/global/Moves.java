package dev.nonet.puzzle.rules.global;

import dev.nonet.puzzle.dimensions.Dimensions;
import java.util.ArrayList;
import java.util.List;

/** Steps from one cell to another, each as rows down and columns to the right. */
enum Moves {
  ADJACENT(0, 1, 1, 0),
  KING(0, 1, 1, 0, 1, 1, 1, -1),
  KNIGHT(1, 2, 1, -2, 2, 1, 2, -1);

  @SuppressWarnings("ImmutableEnumChecker") // Private, and only read.
  private final int[] steps;

  Moves(int... steps) {
    this.steps = steps;
  }

  /** Returns every two cells that are such a move apart, once, with the earlier cell first. */
  List<int[]> pairs(Dimensions grid) {
    List<int[]> pairs = new ArrayList<>();
    for (int cell = 0; cell < grid.cellCount(); cell++) {
      for (int i = 0; i < steps.length; i += 2) {
        int row = grid.rowOf(cell) + steps[i];
        int column = grid.columnOf(cell) + steps[i + 1];
        if (grid.contains(row, column)) {
          pairs.add(new int[] {cell, grid.cellAt(row, column)});
        }
      }
    }
    return pairs;
  }
}

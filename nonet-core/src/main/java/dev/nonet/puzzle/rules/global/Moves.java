package dev.nonet.puzzle.rules.global;

import dev.nonet.puzzle.Shape;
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
  List<int[]> pairs(Shape grid) {
    List<int[]> pairs = new ArrayList<>();
    for (int cell = 0; cell < grid.gridCellCount(); cell++) {
      for (int i = 0; i < steps.length; i += 2) {
        int other = grid.step(cell, steps[i], steps[i + 1]);
        if (other != Shape.NO_CELL) {
          pairs.add(new int[] {cell, other});
        }
      }
    }
    return pairs;
  }
}

package dev.nonet.photo;

import dev.nonet.format.Entry;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Position;
import dev.nonet.solve.Solver;

/** A puzzle for the tests to draw, and what they ask of a record. */
final class Samples {
  static final String PUZZLE =
      ".4.....51.2...4...56...13.....6.5..87...2...54..9.8.....14...97...8...4.89.....3.";
  static final String SOLUTION =
      Solver.create().solve(Puzzles.parse(PUZZLE)).solution().orElseThrow().toString();

  private Samples() {}

  /** Returns the solution's digits in the open cells whose numbers are multiples of a step. */
  static String someEntries(int step) {
    StringBuilder entries = new StringBuilder();
    for (int cell = 0; cell < PUZZLE.length(); cell++) {
      entries.append(PUZZLE.charAt(cell) == '.' && cell % step == 0 ? SOLUTION.charAt(cell) : '.');
    }
    return entries.toString();
  }

  static String with(String cells, int cell, char symbol) {
    return cells.substring(0, cell) + symbol + cells.substring(cell + 1);
  }

  static Position position(Entry entry) {
    return entry.position().orElseThrow(() -> new AssertionError(entry.toString()));
  }

  static String givens(Entry entry) {
    return position(entry).puzzle().givens().toString();
  }

  static String entries(Entry entry) {
    return position(entry).entries().toString();
  }
}

package dev.nonet.puzzle;

import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleContext;
import java.util.Arrays;
import java.util.Optional;
import java.util.StringJoiner;

/** Holds grids against the rules in the plainest way, so that it can judge the engines. */
public final class Checker {
  private Checker() {}

  /** Returns whether the grid is a solution of the puzzle. */
  public static boolean isSolution(Puzzle puzzle, Grid grid) {
    return grid.shape().equals(puzzle.layout().shape()) && checkSolution(puzzle, grid).isEmpty();
  }

  /**
   * Returns the first place where the clues contradict each other outright, if there is one. A
   * puzzle may have none and still have no solution. A rule is judged only by cells that are all
   * filled; {@code Diagnoser.checkEntries} also sees a 9 in a cage of 3, and lists every violation.
   */
  public static Optional<Violation> checkGivens(Puzzle puzzle) {
    Optional<Violation> repeat = findRepeat(puzzle, puzzle.givens(), " is given twice in ");
    Optional<Violation> clash = repeat.isPresent() ? repeat : findRuledOut(puzzle, puzzle.givens());
    return clash.isPresent() ? clash : findBrokenRule(puzzle, puzzle.givens());
  }

  /**
   * Returns the first reason why the grid is not a solution of the puzzle, if there is one.
   *
   * @throws IllegalArgumentException if their sizes differ
   */
  public static Optional<Violation> checkSolution(Puzzle puzzle, Grid grid) {
    puzzle.requireShape("values", grid.shape());
    return findBlankOrChanged(puzzle, grid)
        .or(() -> findRepeat(puzzle, grid, " stands twice in "))
        .or(() -> findRuledOut(puzzle, grid))
        .or(() -> findBrokenRule(puzzle, grid));
  }

  private static Optional<Violation> findBrokenRule(Puzzle puzzle, Grid grid) {
    RuleContext context = RuleTypes.context(puzzle);
    for (Rule rule : puzzle.rules()) {
      int[] cells = context.fault(rule, grid);
      if (cells.length > 0) {
        StringJoiner found = new StringJoiner(", ", rule.description() + ", but ", "");
        for (int cell : cells) {
          String symbol = puzzle.alphabet().symbol(grid.value(cell));
          found.add(puzzle.layout().cellName(cell) + " is " + symbol);
        }
        return Optional.of(new Violation(found.toString(), cells));
      }
    }
    return Optional.empty();
  }

  private static Optional<Violation> findBlankOrChanged(Puzzle puzzle, Grid grid) {
    for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
      int given = puzzle.givens().value(cell);
      if (grid.value(cell) == 0) {
        return at(puzzle, cell, " is blank");
      }
      if (given != 0 && grid.value(cell) != given) {
        String held = puzzle.alphabet().symbol(grid.value(cell));
        return at(
            puzzle, cell, " holds " + held + ", not the given " + puzzle.alphabet().symbol(given));
      }
    }
    return Optional.empty();
  }

  private static Optional<Violation> findRepeat(Puzzle puzzle, Grid grid, String verb) {
    Layout layout = puzzle.layout();
    int[] cellOfValue = new int[layout.size() + 1];
    for (House house : layout.houses()) {
      Arrays.fill(cellOfValue, -1);
      for (int cell : house.cells()) {
        int value = grid.value(cell);
        int earlier = cellOfValue[value];
        if (value != 0 && earlier >= 0) {
          String places = layout.cellName(earlier) + " and " + layout.cellName(cell);
          String message = puzzle.alphabet().symbol(value) + verb + house.name() + ": " + places;
          return Optional.of(new Violation(message, earlier, cell));
        }
        cellOfValue[value] = cell;
      }
    }
    return Optional.empty();
  }

  private static Optional<Violation> findRuledOut(Puzzle puzzle, Grid grid) {
    if (puzzle.candidates().isEmpty()) {
      return Optional.empty();
    }
    Candidates candidates = puzzle.candidates().get();
    for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
      int value = grid.value(cell);
      if (candidates.values(cell).length == 0) {
        return at(puzzle, cell, " has no candidate");
      }
      if (value != 0 && !candidates.contains(cell, value)) {
        String symbol = puzzle.alphabet().symbol(value);
        return at(puzzle, cell, " holds " + symbol + ", which is not among its candidates");
      }
    }
    return Optional.empty();
  }

  private static Optional<Violation> at(Puzzle puzzle, int cell, String fault) {
    return Optional.of(new Violation(puzzle.layout().cellName(cell) + fault, cell));
  }
}

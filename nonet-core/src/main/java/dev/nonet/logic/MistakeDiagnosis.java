package dev.nonet.logic;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.board.RuleBook;
import dev.nonet.logic.wording.MistakeWording;
import dev.nonet.logic.wording.Phrases;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import org.jspecify.annotations.Nullable;

/** Finds what a cell that disagrees with the solution conflicts with, and makes the mistake. */
final class MistakeDiagnosis {
  private static final int NO_CELL = -1;

  private final Puzzle puzzle;
  private final Grid filled;
  private final Geometry geometry;
  private final MistakeWording wording;

  /** Takes a position in a puzzle that has one solution, or several. */
  MistakeDiagnosis(Position position, boolean unique) {
    puzzle = position.puzzle();
    filled = position.filled();
    geometry = Geometry.of(puzzle.layout());
    wording = new MistakeWording(new Phrases(geometry, puzzle.alphabet()), unique);
  }

  Mistake wrongEntry(int cell) {
    return new Mistake(
        new Candidate(cell, filled.value(cell)), true, wording.area(cell), whyWrong(cell));
  }

  Mistake wronglyErased(int cell, int value) {
    return new Mistake(
        new Candidate(cell, value),
        false,
        wording.area(cell),
        wording.wronglyErased(cell, value - 1));
  }

  private String whyWrong(int cell) {
    int digit = filled.value(cell) - 1;
    for (int house : geometry.housesOf(cell)) {
      for (int other : geometry.cells(house).each()) {
        if (other != cell && filled.value(other) == filled.value(cell)) {
          return wording.repeats(cell, digit, house, other);
        }
      }
    }
    Rule broken = puzzle.rules().isEmpty() ? null : brokenRule(cell);
    return broken == null
        ? wording.fitsNoSolution(cell, digit)
        : wording.breaks(cell, digit, broken);
  }

  /** Returns a rule that the filled cells could keep, were it not for this one. */
  private @Nullable Rule brokenRule(int cell) {
    RuleBook book = new RuleBook(puzzle, geometry);
    for (Demand demand : book.demands()) {
      if (!demand.isLeftover()
          && !book.canMeet(demand, digits(demand, NO_CELL))
          && book.canMeet(demand, digits(demand, cell))) {
        return demand.constraint().rule();
      }
    }
    return null;
  }

  /** Returns what each cell of a demand holds, or every digit if it is open or the erased one. */
  private long[] digits(Demand demand, int erased) {
    int[] cells = demand.cells();
    long[] digits = new long[cells.length];
    for (int i = 0; i < cells.length; i++) {
      int value = cells[i] == erased ? 0 : filled.value(cells[i]);
      digits[i] = value == 0 ? Bits.below(filled.size()) : Bits.of(value - 1);
    }
    return digits;
  }
}

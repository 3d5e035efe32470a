package dev.nonet.logic.wording;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.RuleBook;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sentences for a player's mistakes. */
public final class MistakeWording {
  private final Phrases phrases;
  private final Puzzle puzzle;
  private final Grid filled;
  private final boolean unique;

  /** Speaks of a position in a puzzle that has one solution, or several. */
  public MistakeWording(Position position, boolean unique) {
    this.phrases = Phrases.of(position.puzzle());
    this.puzzle = position.puzzle();
    this.filled = position.filled();
    this.unique = unique;
  }

  /** Returns the name of a house in which to look for the cell. */
  public String area(int cell) {
    return phrases.around(cell);
  }

  /** Says that the entry in a cell is wrong, and names the rule that it breaks if there is one. */
  public String wrongEntry(int cell) {
    String digit = phrases.digit(filled.value(cell) - 1);
    String wrong = "The " + digit + " in " + phrases.cell(cell) + " is wrong: ";
    for (int house : phrases.geometry().housesOf(cell)) {
      for (int other : phrases.geometry().cells(house).each()) {
        if (other != cell && filled.value(other) == filled.value(cell)) {
          return wrong
              + phrases.house(house)
              + " also has "
              + digit
              + " in "
              + phrases.cell(other)
              + ".";
        }
      }
    }
    Rule broken = puzzle.rules().isEmpty() ? null : brokenRule(cell);
    return broken != null
        ? wrong + broken.description() + "."
        : wrong + "it repeats no digit yet, but " + noSolution() + " has it there.";
  }

  /** Returns a rule that the filled cells could keep, were it not for this one. */
  private @Nullable Rule brokenRule(int cell) {
    RuleBook book = new RuleBook(puzzle, phrases.geometry());
    for (Demand demand : book.demands()) {
      if (!demand.isLeftover()
          && !book.canMeet(demand, digits(demand, -1))
          && book.canMeet(demand, digits(demand, cell))) {
        return demand.constraint().rule();
      }
    }
    return null;
  }

  private long[] digits(Demand demand, int erased) {
    return Arrays.stream(demand.cells())
        .mapToLong(
            cell ->
                cell == erased || filled.value(cell) == 0
                    ? Bits.below(filled.size())
                    : Bits.of(filled.value(cell) - 1))
        .toArray();
  }

  /** Says that a value must be put back among the marks of a cell. */
  public String wronglyErased(int cell, int value) {
    return "The candidate "
        + phrases.digit(value - 1)
        + " is missing from "
        + phrases.cell(cell)
        + ": "
        + noSolution()
        + " uses any of the marks left there.";
  }

  private String noSolution() {
    return unique ? "no solution" : "no solution that fits the rest of your work";
  }
}

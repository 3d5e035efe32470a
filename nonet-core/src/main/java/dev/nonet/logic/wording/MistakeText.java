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
public final class MistakeText {
  private final Words words;
  private final Puzzle puzzle;
  private final Grid filled;
  private final boolean unique;

  /** Speaks of a position in a puzzle that has one solution, or several. */
  public MistakeText(Position position, boolean unique) {
    this.words = Words.of(position.puzzle());
    this.puzzle = position.puzzle();
    this.filled = position.filled();
    this.unique = unique;
  }

  /** Returns the name of a house in which to look for the cell. */
  public String area(int cell) {
    return words.around(cell);
  }

  /** Says that the entry in a cell is wrong, and names the rule that it breaks if there is one. */
  public String wrongEntry(int cell) {
    String digit = words.digit(filled.value(cell) - 1);
    String wrong = "The " + digit + " in " + words.cell(cell) + " is wrong: ";
    for (int house : words.geometry().housesOf(cell)) {
      for (int other : words.geometry().cells(house).each()) {
        if (other != cell && filled.value(other) == filled.value(cell)) {
          return wrong
              + words.house(house)
              + " also has "
              + digit
              + " in "
              + words.cell(other)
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
    RuleBook book = new RuleBook(puzzle, words.geometry());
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
        + words.digit(value - 1)
        + " is missing from "
        + words.cell(cell)
        + ": "
        + noSolution()
        + " uses any of the marks left there.";
  }

  private String noSolution() {
    return unique ? "no solution" : "no solution that fits the rest of your work";
  }
}

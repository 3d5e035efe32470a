package dev.nonet.logic.wording;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;

/** Sentences for a player's mistakes. */
public final class MistakeText {
  private final Words words;
  private final Grid filled;
  private final boolean unique;

  /** Speaks of a position in a puzzle that has one solution, or several. */
  public MistakeText(Position position, boolean unique) {
    this.words = Words.of(position.puzzle());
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
    return wrong + "it repeats no digit yet, but " + noSolution() + " has it there.";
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

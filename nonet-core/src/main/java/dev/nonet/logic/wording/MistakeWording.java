package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.puzzle.Rule;

/**
 * Sentences for a player's mistakes. Digits count from 0.
 *
 * @param unique whether the puzzle has just one solution
 */
public record MistakeWording(Phrases phrases, boolean unique) {
  /** Returns the name of a house in which to look for the cell. */
  public String area(int cell) {
    return phrases.around(cell);
  }

  /** Says that an entry repeats the digit of another cell of a house. */
  public String repeats(int cell, int digit, int house, int other) {
    return wrong(
        cell,
        digit,
        fill(
            "{} also has {} in {}",
            phrases.house(house),
            phrases.digit(digit),
            phrases.cell(other)));
  }

  /** Says that an entry breaks a rule. */
  public String breaks(int cell, int digit, Rule rule) {
    return wrong(cell, digit, Phrases.rule(rule));
  }

  /** Says that an entry is wrong though it breaks nothing yet. */
  public String fitsNoSolution(int cell, int digit) {
    return wrong(cell, digit, fill("it repeats no digit yet, but {} has it there", noSolution()));
  }

  /** Says that a digit must be put back among the marks of a cell. */
  public String wronglyErased(int cell, int digit) {
    return fill(
        "The candidate {} is missing from {}: {} uses any of the marks left there.",
        phrases.digit(digit),
        phrases.cell(cell),
        noSolution());
  }

  private String wrong(int cell, int digit, String reason) {
    return fill("The {} in {} is wrong: {}.", phrases.digit(digit), phrases.cell(cell), reason);
  }

  private String noSolution() {
    return unique ? "no solution" : "no solution that fits the rest of your work";
  }
}

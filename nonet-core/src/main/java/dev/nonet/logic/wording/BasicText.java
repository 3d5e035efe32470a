package dev.nonet.logic.wording;

import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part;
import dev.nonet.logic.evidence.Part.Role;

/** Sentences for singles, intersections and subsets. */
record BasicText(Words words, Deduction step) {
  String text() {
    String cell = words.cell(Words.concludedCell(step));
    String digit = words.digit(Words.concludedDigit(step));
    return switch (step.tactic()) {
      case FULL_HOUSE -> cell + " is the last open cell in " + base() + ", so it is " + digit + ".";
      case HIDDEN_SINGLE -> "In " + base() + ", the only place for " + digit + " is " + cell + ".";
      case NAKED_SINGLE -> "The only digit that fits in " + cell + " is " + digit + ".";
      case POINTING, CLAIMING -> locked() + words.so(step);
      case DIRECT_POINTING, DIRECT_CLAIMING ->
          locked() + leaves(cell, digit, words.house(step.covers().get(1)));
      case NAKED_PAIR, NAKED_TRIPLE, NAKED_QUAD -> naked() + words.so(step);
      case DIRECT_HIDDEN_PAIR, DIRECT_HIDDEN_TRIPLE -> hidden() + leaves(cell, digit, base());
      default -> hidden() + words.so(step);
    };
  }

  private String base() {
    return words.houses(step.bases());
  }

  private String locked() {
    return words.fitsOnly(
        step.bases(), Words.concludedDigit(step), words.house(step.covers().get(0)));
  }

  private String naked() {
    Part set = step.part(Role.SET);
    return "In "
        + words.houses(step.covers())
        + ", "
        + words.allOf(set.cells())
        + " have only "
        + words.allOf(set.digits())
        + " between them";
  }

  private String hidden() {
    Part set = step.part(Role.SET);
    return "In "
        + base()
        + ", the digits "
        + words.allOf(set.digits())
        + " fit only in "
        + words.allOf(set.cells());
  }

  private static String leaves(String cell, String digit, String house) {
    return ", which leaves " + cell + " as the only place for " + digit + " in " + house + ".";
  }
}

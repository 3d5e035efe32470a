package dev.nonet.logic.wording;

import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part;
import dev.nonet.logic.evidence.Part.Role;

/** Sentences for singles, intersections and subsets. */
record BasicText(Phrases phrases, Deduction step) {
  String text() {
    String cell = phrases.cell(Phrases.concludedCell(step));
    String digit = phrases.digit(Phrases.concludedDigit(step));
    return switch (step.technique()) {
      case FULL_HOUSE -> cell + " is the last open cell in " + base() + ", so it is " + digit + ".";
      case HIDDEN_SINGLE -> "In " + base() + ", the only place for " + digit + " is " + cell + ".";
      case NAKED_SINGLE -> "The only digit that fits in " + cell + " is " + digit + ".";
      case POINTING, CLAIMING -> locked() + phrases.so(step);
      case DIRECT_POINTING, DIRECT_CLAIMING ->
          locked() + leaves(cell, digit, phrases.house(step.covers().get(1)));
      case NAKED_PAIR, NAKED_TRIPLE, NAKED_QUAD -> naked() + phrases.so(step);
      case DIRECT_HIDDEN_PAIR, DIRECT_HIDDEN_TRIPLE -> hidden() + leaves(cell, digit, base());
      default -> hidden() + phrases.so(step);
    };
  }

  private String base() {
    return phrases.houses(step.bases());
  }

  private String locked() {
    return phrases.fitsOnly(
        step.bases(), Phrases.concludedDigit(step), phrases.house(step.covers().get(0)));
  }

  private String naked() {
    Part set = step.part(Role.SET);
    return "In "
        + phrases.houses(step.covers())
        + ", "
        + phrases.allOf(set.cells())
        + " have only "
        + phrases.allOf(set.digits())
        + " between them";
  }

  private String hidden() {
    Part set = step.part(Role.SET);
    return "In "
        + base()
        + ", the digits "
        + phrases.allOf(set.digits())
        + " fit only in "
        + phrases.allOf(set.cells());
  }

  private static String leaves(String cell, String digit, String house) {
    return ", which leaves " + cell + " as the only place for " + digit + " in " + house + ".";
  }
}

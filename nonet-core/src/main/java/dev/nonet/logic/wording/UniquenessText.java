package dev.nonet.logic.wording;

import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.ArrayList;
import java.util.List;

/** Sentences for rectangles, loops and BUGs: the threat of two solutions, then the way out. */
record UniquenessText(Phrases phrases, Deduction step) {
  String text() {
    return (isGrave() ? grave() : swap()) + " " + wayOut();
  }

  private boolean isGrave() {
    return step.parts(Role.PATTERN).isEmpty();
  }

  private CellSet guardians() {
    return Phrases.cellsOf(step.parts(Role.GUARDIAN));
  }

  private String grave() {
    List<String> extras = new ArrayList<>();
    for (Part guardian : step.parts(Role.GUARDIAN)) {
      extras.add(phrases.allOf(guardian.digits()) + " in " + phrases.allOf(guardian.cells()));
    }
    return "Without "
        + Phrases.list(extras, "and")
        + ", every open cell would have two candidates and every candidate two places in each house, which never leaves just one solution.";
  }

  private String swap() {
    Part pattern = step.part(Role.PATTERN);
    return "If "
        + phrases.allOf(pattern.cells())
        + ", none of them given, held only "
        + phrases.allOf(pattern.digits())
        + ", the two could be swapped to make a second solution.";
  }

  private String wayOut() {
    if (!step.parts(Role.SET).isEmpty()) {
      return step.bases().isEmpty() ? nakedSubset() : hiddenSubset();
    }
    if (!step.parts(Role.PIVOT).isEmpty()) {
      return confinedDigit();
    }
    if (step.technique() == TechniqueId.AVOIDABLE_RECTANGLE_1) {
      return "The other three already do" + phrases.so(step);
    }
    if (guardians().size() > 1) {
      return phrases.soOneOf(guardians(), step);
    }
    return isGrave()
        ? "So "
            + phrases.allOf(guardians())
            + " is "
            + phrases.oneOf(extras())
            + ": "
            + phrases.conclusion(step)
            + "."
        : "Only " + phrases.allOf(guardians()) + " has another candidate" + phrases.so(step);
  }

  private long extras() {
    long extras = 0;
    for (Part guardian : step.parts(Role.GUARDIAN)) {
      extras |= guardian.digits();
    }
    return extras;
  }

  private String nakedSubset() {
    Part set = step.part(Role.SET);
    return "So "
        + phrases.oneOf(guardians())
        + " is "
        + phrases.oneOf(extras())
        + ". Together with "
        + phrases.allOf(set.cells())
        + ", that uses up "
        + phrases.allOf(set.digits())
        + " in "
        + phrases.houses(step.covers())
        + phrases.so(step);
  }

  private String hiddenSubset() {
    Part set = step.part(Role.SET);
    return "So at most one of "
        + phrases.allOf(guardians())
        + " is "
        + phrases.oneOf(step.part(Role.PATTERN).digits())
        + ". Elsewhere in "
        + phrases.houses(step.bases())
        + ", the digits "
        + phrases.allOf(set.digits())
        + " fit only in "
        + phrases.allOf(set.cells())
        + phrases.so(step);
  }

  private String confinedDigit() {
    Part pivot = step.part(Role.PIVOT);
    String confined = phrases.fitsOnly(step.bases(), pivot.digit(), phrases.allOf(pivot.cells()));
    String digit = phrases.digit(pivot.digit());
    return confined
        + switch (step.technique()) {
          case HIDDEN_RECTANGLE ->
              ". Putting "
                  + phrases.digit(Phrases.concludedDigit(step))
                  + " in "
                  + phrases.cell(Phrases.concludedCell(step))
                  + " would force "
                  + digit
                  + " into both neighbouring corners and complete the pattern";
          case UNIQUE_RECTANGLE_6 ->
              ", so it takes two opposite corners. In "
                  + phrases.allOf(guardians())
                  + " it would complete the pattern";
          default -> ". One of them is " + digit + " and the other must break the pattern";
        }
        + phrases.so(step);
  }
}

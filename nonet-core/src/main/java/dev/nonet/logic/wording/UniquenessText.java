package dev.nonet.logic.wording;

import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.Tactic;
import java.util.ArrayList;
import java.util.List;

/** Sentences for rectangles, loops and BUGs: the threat of two solutions, then the way out. */
record UniquenessText(Words words, Deduction step) {
  String text() {
    return (isGrave() ? grave() : swap()) + " " + wayOut();
  }

  private boolean isGrave() {
    return step.parts(Role.PATTERN).isEmpty();
  }

  private CellSet guardians() {
    return Words.cellsOf(step.parts(Role.GUARDIAN));
  }

  private String grave() {
    List<String> extras = new ArrayList<>();
    for (Part guardian : step.parts(Role.GUARDIAN)) {
      extras.add(words.allOf(guardian.digits()) + " in " + words.allOf(guardian.cells()));
    }
    return "Without "
        + Words.list(extras, "and")
        + ", every open cell would have two candidates and every candidate two places in each house, which never leaves just one solution.";
  }

  private String swap() {
    Part pattern = step.part(Role.PATTERN);
    return "If "
        + words.allOf(pattern.cells())
        + ", none of them given, held only "
        + words.allOf(pattern.digits())
        + ", the two could be swapped to make a second solution.";
  }

  private String wayOut() {
    if (!step.parts(Role.SET).isEmpty()) {
      return step.bases().isEmpty() ? nakedSubset() : hiddenSubset();
    }
    if (!step.parts(Role.PIVOT).isEmpty()) {
      return confinedDigit();
    }
    if (step.tactic() == Tactic.AVOIDABLE_RECTANGLE_1) {
      return "The other three already do" + words.so(step);
    }
    if (guardians().size() > 1) {
      return words.soOneOf(guardians(), step);
    }
    return isGrave()
        ? "So "
            + words.allOf(guardians())
            + " is "
            + words.oneOf(extras())
            + ": "
            + words.conclusion(step)
            + "."
        : "Only " + words.allOf(guardians()) + " has another candidate" + words.so(step);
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
        + words.oneOf(guardians())
        + " is "
        + words.oneOf(extras())
        + ". Together with "
        + words.allOf(set.cells())
        + ", that uses up "
        + words.allOf(set.digits())
        + " in "
        + words.houses(step.covers())
        + words.so(step);
  }

  private String hiddenSubset() {
    Part set = step.part(Role.SET);
    return "So at most one of "
        + words.allOf(guardians())
        + " is "
        + words.oneOf(step.part(Role.PATTERN).digits())
        + ". Elsewhere in "
        + words.houses(step.bases())
        + ", the digits "
        + words.allOf(set.digits())
        + " fit only in "
        + words.allOf(set.cells())
        + words.so(step);
  }

  private String confinedDigit() {
    Part pivot = step.part(Role.PIVOT);
    String confined = words.fitsOnly(step.bases(), pivot.digit(), words.allOf(pivot.cells()));
    String digit = words.digit(pivot.digit());
    return confined
        + switch (step.tactic()) {
          case HIDDEN_RECTANGLE ->
              ". Putting "
                  + words.digit(Words.concludedDigit(step))
                  + " in "
                  + words.cell(Words.concludedCell(step))
                  + " would force "
                  + digit
                  + " into both neighbouring corners and complete the pattern";
          case UNIQUE_RECTANGLE_6 ->
              ", so it takes two opposite corners. In "
                  + words.allOf(guardians())
                  + " it would complete the pattern";
          default -> ". One of them is " + digit + " and the other must break the pattern";
        }
        + words.so(step);
  }
}

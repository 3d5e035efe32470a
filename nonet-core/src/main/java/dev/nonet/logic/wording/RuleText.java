package dev.nonet.logic.wording;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Grounds;
import dev.nonet.logic.evidence.Grounds.Consequence;
import dev.nonet.logic.evidence.Tactic;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.List;

/** Sentences for the steps that follow from a setter's rules. */
record RuleText(Words words, Deduction step) {
  String place() {
    if (step.grounds() instanceof Grounds.Unmet unmet) {
      return unmet.demand().isLeftover()
          ? "the sums in " + words.houses(step.bases())
          : unmet.demand().constraint().origin();
    }
    return step.bases().isEmpty()
        ? words.allOf(step.parts().get(0).cells())
        : words.houses(step.bases());
  }

  String text() {
    CellSet first = step.parts().get(0).cells();
    int digit = Words.concludedDigit(step);
    if (step.grounds() instanceof Grounds.Unmet unmet) {
      DemandText demand = new DemandText(words, unmet);
      return step.tactic() == Tactic.LOCKED_IN_RULE
          ? demand.need(digit) + " " + words.soOneOf(first, step)
          : demand.restriction(step);
    }
    String isDigit = words.oneOf(first) + " is " + words.digit(digit);
    if (step.grounds() instanceof Grounds.Apart apart) {
      String rules = Words.list(apart.rules().stream().map(Rule::description).toList(), "and");
      return step.bases().isEmpty()
          ? isDigit + ", and " + rules + words.so(step)
          : words.fitsOnly(step.bases(), digit, words.oneOf(first))
              + ", and "
              + rules
              + ". "
              + words.soOneOf(first, step);
    }
    List<Consequence> consequences = consequences();
    return "Suppose that "
        + isDigit
        + ". Then "
        + (consequences.size() > 1 ? "in the end " : "")
        + said(consequences.get(consequences.size() - 1))
        + words.so(step);
  }

  List<String> proof() {
    List<String> lines = new ArrayList<>();
    if (consequences().size() > 1) {
      lines.add(
          "Suppose that "
              + words.cell(Words.concludedCell(step))
              + " is "
              + words.digit(Words.concludedDigit(step))
              + ".");
      consequences().forEach(consequence -> lines.add("  Then " + said(consequence) + "."));
    }
    return lines;
  }

  private List<Consequence> consequences() {
    return step.grounds() instanceof Grounds.Refuted refuted ? refuted.consequences() : List.of();
  }

  private String said(Consequence fact) {
    if (fact.cell() < 0) {
      return words.house(fact.house()) + " has no place for " + words.allOf(fact.lost());
    }
    String cell = words.cell(fact.cell());
    if (fact.demand() != null) {
      return DemandText.name(words, fact.demand())
          + (fact.left() == 0
              ? " cannot be kept"
              : " leaves only " + words.oneOf(fact.left()) + " for " + cell);
    }
    if (fact.house() != Geometry.NO_HOUSE) {
      return cell
          + " is the only place for "
          + words.allOf(fact.left())
          + " in "
          + words.house(fact.house());
    }
    String left =
        fact.left() == 0
            ? "has no digit left"
            : Bits.count(fact.left()) == 1 ? "is " + words.allOf(fact.left()) : "loses it";
    return cell
        + " sees the "
        + words.allOf(fact.lost())
        + " in "
        + words.cell(fact.source())
        + " and "
        + left;
  }
}

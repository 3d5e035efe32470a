package dev.nonet.logic.wording;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Grounds;
import dev.nonet.logic.evidence.Grounds.Consequence;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.List;

/** Sentences for the steps that follow from a setter's rules. */
record RuleText(Phrases phrases, Deduction step) {
  String place() {
    if (step.grounds() instanceof Grounds.Unmet unmet) {
      return unmet.demand().isLeftover()
          ? "the sums in " + phrases.houses(step.bases())
          : unmet.demand().constraint().origin();
    }
    return step.bases().isEmpty()
        ? phrases.allOf(step.parts().get(0).cells())
        : phrases.houses(step.bases());
  }

  String text() {
    CellSet first = step.parts().get(0).cells();
    int digit = Phrases.concludedDigit(step);
    if (step.grounds() instanceof Grounds.Unmet unmet) {
      DemandText demand = new DemandText(phrases, unmet);
      return step.technique() == TechniqueId.LOCKED_IN_RULE
          ? demand.need(digit) + " " + phrases.soOneOf(first, step)
          : demand.restriction(step);
    }
    String isDigit = phrases.oneOf(first) + " is " + phrases.digit(digit);
    if (step.grounds() instanceof Grounds.Apart apart) {
      String rules = Phrases.list(apart.rules().stream().map(Rule::description).toList(), "and");
      return step.bases().isEmpty()
          ? isDigit + ", and " + rules + phrases.so(step)
          : phrases.fitsOnly(step.bases(), digit, phrases.oneOf(first))
              + ", and "
              + rules
              + ". "
              + phrases.soOneOf(first, step);
    }
    List<Consequence> consequences = consequences();
    return "Suppose that "
        + isDigit
        + ". Then "
        + (consequences.size() > 1 ? "in the end " : "")
        + said(consequences.get(consequences.size() - 1))
        + phrases.so(step);
  }

  List<String> proof() {
    List<String> lines = new ArrayList<>();
    if (consequences().size() > 1) {
      lines.add(
          "Suppose that "
              + phrases.cell(Phrases.concludedCell(step))
              + " is "
              + phrases.digit(Phrases.concludedDigit(step))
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
      return phrases.house(fact.house()) + " has no place for " + phrases.allOf(fact.lost());
    }
    String cell = phrases.cell(fact.cell());
    if (fact.demand() != null) {
      return DemandText.name(phrases, fact.demand())
          + (fact.left() == 0
              ? " cannot be kept"
              : " leaves only " + phrases.oneOf(fact.left()) + " for " + cell);
    }
    if (fact.house() != Geometry.NO_HOUSE) {
      return cell
          + " is the only place for "
          + phrases.allOf(fact.left())
          + " in "
          + phrases.house(fact.house());
    }
    String left =
        fact.left() == 0
            ? "has no digit left"
            : Bits.count(fact.left()) == 1 ? "is " + phrases.allOf(fact.left()) : "loses it";
    return cell
        + " sees the "
        + phrases.allOf(fact.lost())
        + " in "
        + phrases.cell(fact.source())
        + " and "
        + left;
  }
}

package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Consequence;
import dev.nonet.logic.evidence.Consequence.ByDemand;
import dev.nonet.logic.evidence.Consequence.ByHiddenSingle;
import dev.nonet.logic.evidence.Consequence.ByPeer;
import dev.nonet.logic.evidence.Consequence.Narrowing;
import dev.nonet.logic.evidence.Consequence.NoPlaceLeft;
import dev.nonet.logic.evidence.RuleEvidence;
import dev.nonet.logic.evidence.RuleEvidence.LockedInRule;
import dev.nonet.logic.evidence.RuleEvidence.NoRepeat;
import dev.nonet.logic.evidence.RuleEvidence.RuleContradiction;
import dev.nonet.logic.evidence.RuleEvidence.RulePointing;
import dev.nonet.logic.evidence.RuleEvidence.RuleRestriction;
import dev.nonet.model.Bits;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.List;

/** Sentences for the steps that follow from a setter's rules. */
record RuleWording(Phrases phrases, Conclusion conclusion)
    implements RuleEvidence.Visitor<StepText> {
  @Override
  public StepText visit(NoRepeat repeat) {
    String cell = phrases.cell(repeat.cell());
    return StepText.at(
        cell,
        fill(
            "{} is {}, and {}, so {}.",
            cell,
            phrases.digit(repeat.digit()),
            described(repeat.rules()),
            phrases.conclusion(conclusion)));
  }

  @Override
  public StepText visit(RulePointing pointing) {
    String places = phrases.oneOf(pointing.places());
    return StepText.at(
        phrases.house(pointing.house()),
        fill(
            "{}, and {}. {}",
            phrases.fitsOnly(List.of(pointing.house()), pointing.digit(), places),
            described(pointing.rules()),
            phrases.soOneOf(pointing.places(), pointing.digit(), conclusion)));
  }

  @Override
  public StepText visit(RuleRestriction restriction) {
    String soSentence = fill(". So {}.", phrases.conclusion(conclusion));
    DemandWording demand =
        new DemandWording(phrases, restriction.state(), null, phrases.so(conclusion), soSentence);
    return StepText.at(demand.place(), restriction.argument().get().accept(demand));
  }

  @Override
  public StepText visit(LockedInRule locked) {
    String soSentence = ". " + phrases.soOneOf(locked.places(), locked.digit(), conclusion);
    DemandWording demand = new DemandWording(phrases, locked.state(), null, soSentence, soSentence);
    return StepText.at(demand.place(), locked.argument().get().accept(demand));
  }

  @Override
  public StepText visit(RuleContradiction trial) {
    ConsequenceWording consequences = new ConsequenceWording(phrases);
    String cell = phrases.cell(trial.cell());
    String suppose = fill("Suppose that {} is {}.", cell, phrases.digit(trial.digit()));
    String impossible = trial.impossible().accept(consequences);
    String concluded = phrases.conclusion(conclusion);
    if (trial.leadUp().isEmpty()) {
      return StepText.at(cell, fill("{} Then {}, so {}.", suppose, impossible, concluded));
    }
    List<String> proof = new ArrayList<>(List.of(suppose));
    for (Narrowing narrowing : trial.leadUp()) {
      proof.add(fill("  Then {}.", narrowing.accept(consequences)));
    }
    proof.add(fill("  Then {}.", impossible));
    return StepText.at(cell, fill("{} Then in the end {}, so {}.", suppose, impossible, concluded))
        .withProof(proof);
  }

  private static String described(List<Rule> rules) {
    return Phrases.few(rules.stream().map(Phrases::rule).toList(), "more rules apply");
  }

  /** Clauses for what follows from a supposition. */
  private record ConsequenceWording(Phrases phrases) implements Consequence.Visitor<String> {
    @Override
    public String visit(ByPeer narrowing) {
      long left = narrowing.left();
      return fill(
          "{} sees the {} in {} and {}",
          phrases.cell(narrowing.cell()),
          phrases.allOf(narrowing.lost()),
          phrases.cell(narrowing.peer()),
          left == 0
              ? "has no digit left"
              : Bits.count(left) == 1 ? "is " + phrases.allOf(left) : "loses it");
    }

    @Override
    public String visit(ByHiddenSingle narrowing) {
      return fill(
          "{} is the only place for {} in {}",
          phrases.cell(narrowing.cell()),
          phrases.allOf(narrowing.left()),
          phrases.house(narrowing.house()));
    }

    @Override
    public String visit(ByDemand narrowing) {
      String demand = DemandWording.name(phrases, narrowing.demand());
      return narrowing.left() == 0
          ? fill("{} cannot be kept", demand)
          : fill(
              "{} leaves only {} for {}",
              demand,
              phrases.oneOf(narrowing.left()),
              phrases.cell(narrowing.cell()));
    }

    @Override
    public String visit(NoPlaceLeft house) {
      return fill(
          "{} has no place for {}", phrases.house(house.house()), phrases.digit(house.digit()));
    }
  }
}

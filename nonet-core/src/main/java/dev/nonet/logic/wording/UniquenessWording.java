package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.BasicEvidence.HiddenSubset;
import dev.nonet.logic.evidence.BasicEvidence.NakedSubset;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.UniquenessEvidence;
import dev.nonet.logic.evidence.UniquenessEvidence.BugPlusOne;
import dev.nonet.logic.evidence.UniquenessEvidence.ConfinedToGuardians;
import dev.nonet.logic.evidence.UniquenessEvidence.Confinement;
import dev.nonet.logic.evidence.UniquenessEvidence.GuardiansInHiddenSubset;
import dev.nonet.logic.evidence.UniquenessEvidence.GuardiansInNakedSubset;
import dev.nonet.logic.evidence.UniquenessEvidence.HiddenRectangle;
import dev.nonet.logic.evidence.UniquenessEvidence.LastCorner;
import dev.nonet.logic.evidence.UniquenessEvidence.OneExtraDigit;
import dev.nonet.logic.evidence.UniquenessEvidence.OneGuardian;
import dev.nonet.logic.evidence.UniquenessEvidence.RectangleXWing;
import dev.nonet.logic.evidence.UniquenessThreat;
import dev.nonet.logic.evidence.UniquenessThreat.BivalueGrave;
import dev.nonet.logic.evidence.UniquenessThreat.DeadlyPattern;
import java.util.ArrayList;
import java.util.List;

/** Sentences for rectangles, loops and BUGs: the threat of two solutions, then what averts it. */
record UniquenessWording(Phrases phrases, Conclusion conclusion)
    implements UniquenessEvidence.Visitor<StepText> {
  @Override
  public StepText visit(OneGuardian type1) {
    return after(
        type1.threat(),
        fill(
            "Only {} has another candidate, so {}.",
            phrases.allOf(type1.threat().guardians()),
            concluded()));
  }

  @Override
  public StepText visit(BugPlusOne type1) {
    return after(type1.threat(), fill("So {}: {}.", holdsAnExtra(type1.threat()), concluded()));
  }

  @Override
  public StepText visit(LastCorner type1) {
    return after(type1.threat(), fill("The other three already do, so {}.", concluded()));
  }

  @Override
  public StepText visit(OneExtraDigit type2) {
    return after(
        type2.threat(), phrases.soOneOf(type2.threat().guardians(), type2.digit(), conclusion));
  }

  @Override
  public StepText visit(GuardiansInNakedSubset type3) {
    NakedSubset subset = type3.subset();
    return after(
        type3.threat(),
        fill(
            "So {}. Together with {}, that uses up {} in {}, so {}.",
            holdsAnExtra(type3.threat()),
            phrases.allOf(subset.set().cells()),
            phrases.allOf(subset.set().digits()),
            phrases.house(subset.house()),
            concluded()));
  }

  @Override
  public StepText visit(GuardiansInHiddenSubset type3) {
    HiddenSubset subset = type3.subset();
    return after(
        type3.threat(),
        fill(
            "So at most one of {} is {}. Elsewhere in {}, the digits {} fit only in {}, so {}.",
            phrases.allOf(type3.threat().guardians()),
            phrases.oneOf(type3.threat().pair()),
            phrases.house(subset.house()),
            phrases.allOf(subset.set().digits()),
            phrases.allOf(subset.set().cells()),
            concluded()));
  }

  @Override
  public StepText visit(ConfinedToGuardians type4) {
    return after(
        type4.threat(),
        fill(
            "{}. One of them is {} and the other must break the pattern, so {}.",
            fitsOnly(type4.confined()),
            phrases.digit(type4.confined().digit()),
            concluded()));
  }

  @Override
  public StepText visit(RectangleXWing type6) {
    return after(
        type6.threat(),
        fill(
            "{}, so it takes two opposite corners. In {} it would complete the pattern, so {}.",
            fitsOnly(type6.confined()),
            phrases.allOf(type6.threat().guardians()),
            concluded()));
  }

  @Override
  public StepText visit(HiddenRectangle rectangle) {
    return after(
        rectangle.threat(),
        fill(
            "{}. Putting {} in {} would force {} into both neighbouring corners and complete the pattern, so {}.",
            fitsOnly(rectangle.confined()),
            phrases.digit(rectangle.otherDigit()),
            phrases.cell(rectangle.corner()),
            phrases.digit(rectangle.confined().digit()),
            concluded()));
  }

  private String concluded() {
    return phrases.conclusion(conclusion);
  }

  private String holdsAnExtra(UniquenessThreat threat) {
    return fill("{} is {}", phrases.oneOf(threat.guardians()), phrases.oneOf(threat.extras()));
  }

  private String fitsOnly(Confinement confined) {
    return phrases.fitsOnly(confined.houses(), confined.digit(), phrases.allOf(confined.places()));
  }

  private StepText after(UniquenessThreat threat, String rest) {
    return threat.accept(new ThreatWording(phrases, rest));
  }

  /** States the threat, and goes on with the rest of the argument. */
  private record ThreatWording(Phrases phrases, String rest)
      implements UniquenessThreat.Visitor<StepText> {
    @Override
    public StepText visit(DeadlyPattern pattern) {
      String cells = phrases.allOf(pattern.cells());
      return StepText.at(
          cells,
          fill(
              "If {}, none of them given, held only {}, the two could be swapped to make a second solution. {}",
              cells,
              phrases.allOf(pattern.pair()),
              rest));
    }

    @Override
    public StepText visit(BivalueGrave grave) {
      List<String> extras = new ArrayList<>();
      for (CandidateSet guardian : grave.extrasByCell()) {
        extras.add(
            fill("{} in {}", phrases.allOf(guardian.digits()), phrases.allOf(guardian.cells())));
      }
      return StepText.at(
          "the cells that have more than two candidates",
          fill(
              "Without {}, every open cell would have two candidates and every candidate two places in each house, which never leaves just one solution. {}",
              Phrases.list(extras, "and"),
              rest));
    }
  }
}

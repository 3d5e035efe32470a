package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.BasicEvidence.HiddenSubset;
import dev.nonet.logic.evidence.BasicEvidence.NakedSubset;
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
import java.util.List;

/** Sentences for rectangles, loops and BUGs: the threat of two solutions, then what averts it. */
record UniquenessWording(Phrases phrases, Conclusion conclusion) {
  StepText tell(UniquenessEvidence evidence) {
    if (evidence instanceof OneGuardian type1) {
      return after(
          type1.threat(),
          "Only {} has another candidate, so {}.",
          phrases.allOf(type1.threat().guardians()),
          concluded());
    } else if (evidence instanceof BugPlusOne type1) {
      return after(type1.threat(), "So {}: {}.", holdsAnExtra(type1.threat()), concluded());
    } else if (evidence instanceof LastCorner type1) {
      return after(type1.threat(), "The other three already do, so {}.", concluded());
    } else if (evidence instanceof OneExtraDigit type2) {
      return after(
          type2.threat(),
          "{}",
          phrases.soOneOf(type2.threat().guardians(), type2.digit(), conclusion));
    } else if (evidence instanceof GuardiansInNakedSubset type3) {
      return of(type3);
    } else if (evidence instanceof GuardiansInHiddenSubset type3) {
      return of(type3);
    } else if (evidence instanceof ConfinedToGuardians type4) {
      return after(
          type4.threat(),
          "{}. One of them is {} and the other must break the pattern, so {}.",
          fitsOnly(type4.confined()),
          phrases.digit(type4.confined().digit()),
          concluded());
    } else if (evidence instanceof RectangleXWing type6) {
      return after(
          type6.threat(),
          "{}, so it takes two opposite corners. In {} it would complete the pattern, so {}.",
          fitsOnly(type6.confined()),
          phrases.allOf(type6.threat().guardians()),
          concluded());
    } else if (evidence instanceof HiddenRectangle rectangle) {
      return after(
          rectangle.threat(),
          "{}. Putting {} in {} would force {} into both neighbouring corners and complete the pattern, so {}.",
          fitsOnly(rectangle.confined()),
          phrases.digit(rectangle.otherDigit()),
          phrases.cell(rectangle.corner()),
          phrases.digit(rectangle.confined().digit()),
          concluded());
    }
    throw new IllegalArgumentException("no case for " + evidence);
  }

  private StepText of(GuardiansInNakedSubset type3) {
    NakedSubset subset = type3.subset();
    return after(
        type3.threat(),
        "So {}. Together with {}, that uses up {} in {}, so {}.",
        holdsAnExtra(type3.threat()),
        phrases.allOf(subset.set().cells()),
        phrases.allOf(subset.set().digits()),
        phrases.house(subset.house()),
        concluded());
  }

  private StepText of(GuardiansInHiddenSubset type3) {
    HiddenSubset subset = type3.subset();
    return after(
        type3.threat(),
        "So at most one of {} is {}. Elsewhere in {}, the digits {} fit only in {}, so {}.",
        phrases.allOf(type3.threat().guardians()),
        phrases.oneOf(type3.threat().pair()),
        phrases.house(subset.house()),
        phrases.allOf(subset.set().digits()),
        phrases.allOf(subset.set().cells()),
        concluded());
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

  /** States the threat, and goes on with the rest of the argument. */
  private StepText after(UniquenessThreat threat, String template, String... parts) {
    String rest = fill(template, parts);
    if (threat instanceof DeadlyPattern pattern) {
      String cells = phrases.allOf(pattern.cells());
      return StepText.at(
          cells,
          "If {}, none of them given, held only {}, the two could be swapped to make a second solution. {}",
          cells,
          phrases.allOf(pattern.pair()),
          rest);
    }
    List<String> extras =
        ((BivalueGrave) threat)
            .extrasByCell().stream()
                .map(it -> phrases.allOf(it.digits()) + " in " + phrases.allOf(it.cells()))
                .toList();
    return StepText.at(
        "the cells that have more than two candidates",
        "Without {}, every open cell would have two candidates and every candidate two places in each house, which never leaves just one solution. {}",
        Phrases.list(extras, "and"),
        rest);
  }
}

package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.BasicEvidence;
import dev.nonet.logic.evidence.BasicEvidence.DirectHiddenSubset;
import dev.nonet.logic.evidence.BasicEvidence.DirectLockedCandidates;
import dev.nonet.logic.evidence.BasicEvidence.HiddenSingle;
import dev.nonet.logic.evidence.BasicEvidence.HiddenSubset;
import dev.nonet.logic.evidence.BasicEvidence.LastOpenCell;
import dev.nonet.logic.evidence.BasicEvidence.LockedCandidates;
import dev.nonet.logic.evidence.BasicEvidence.NakedSingle;
import dev.nonet.logic.evidence.BasicEvidence.NakedSubset;
import dev.nonet.logic.evidence.Conclusion;
import java.util.List;

/** Sentences for singles, intersections and subsets. */
record BasicWording(Phrases phrases, Conclusion conclusion) {
  StepText tell(BasicEvidence evidence) {
    if (evidence instanceof LastOpenCell single) {
      return of(single);
    } else if (evidence instanceof HiddenSingle single) {
      return of(single);
    } else if (evidence instanceof NakedSingle single) {
      return StepText.at(
          phrases.around(single.cell()),
          "The only digit that fits in {} is {}.",
          phrases.cell(single.cell()),
          phrases.digit(single.digit()));
    } else if (evidence instanceof LockedCandidates locked) {
      return StepText.at(phrases.house(locked.base()), confined(locked) + phrases.so(conclusion));
    } else if (evidence instanceof DirectLockedCandidates direct) {
      return StepText.at(
          phrases.house(direct.locked().base()),
          leaving(confined(direct.locked()), direct.single()));
    } else if (evidence instanceof NakedSubset subset) {
      return of(subset);
    } else if (evidence instanceof HiddenSubset subset) {
      return StepText.at(phrases.house(subset.house()), confined(subset) + phrases.so(conclusion));
    } else if (evidence instanceof DirectHiddenSubset direct) {
      return StepText.at(
          phrases.house(direct.subset().house()),
          leaving(confined(direct.subset()), direct.single()));
    }
    throw new IllegalArgumentException("no case for " + evidence);
  }

  private StepText of(LastOpenCell single) {
    String house = phrases.house(single.house());
    return StepText.at(
        house,
        "{} is the last open cell in {}, so it is {}.",
        phrases.cell(single.cell()),
        house,
        phrases.digit(single.digit()));
  }

  private StepText of(HiddenSingle single) {
    String house = phrases.house(single.house());
    return StepText.at(
        house,
        "In {}, the only place for {} is {}.",
        house,
        phrases.digit(single.digit()),
        phrases.cell(single.cell()));
  }

  private StepText of(NakedSubset subset) {
    String house = phrases.house(subset.house());
    return StepText.at(
        house,
        "In {}, {} have only {} between them, so {}.",
        house,
        phrases.allOf(subset.set().cells()),
        phrases.allOf(subset.set().digits()),
        phrases.conclusion(conclusion));
  }

  private String confined(LockedCandidates locked) {
    return phrases.fitsOnly(List.of(locked.base()), locked.digit(), phrases.house(locked.cover()));
  }

  private String confined(HiddenSubset subset) {
    return fill(
        "In {}, the digits {} fit only in {}",
        phrases.house(subset.house()),
        phrases.allOf(subset.set().digits()),
        phrases.allOf(subset.set().cells()));
  }

  private String leaving(String cause, HiddenSingle single) {
    return fill(
        "{}, which leaves {} as the only place for {} in {}.",
        cause,
        phrases.cell(single.cell()),
        phrases.digit(single.digit()),
        phrases.house(single.house()));
  }
}

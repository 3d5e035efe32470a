package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.WingEvidence;
import dev.nonet.logic.evidence.WingEvidence.WWing;
import dev.nonet.logic.evidence.WingEvidence.Wing;
import dev.nonet.model.Bits;
import java.util.ArrayList;
import java.util.List;

/** Sentences for wings. */
record WingWording(Phrases phrases, Conclusion conclusion) {
  StepText tell(WingEvidence evidence) {
    if (evidence instanceof Wing wing) {
      return of(wing);
    } else if (evidence instanceof WWing wing) {
      return of(wing);
    }
    throw new IllegalArgumentException("no case for " + evidence);
  }

  private StepText of(Wing wing) {
    CandidateSet pivot = wing.pivot();
    List<String> cases = new ArrayList<>();
    for (CandidateSet pincer : wing.pincers()) {
      cases.add(
          fill(
              "it is {}, then {} is {}",
              phrases.oneOf(pincer.digits() & ~Bits.of(wing.z())),
              phrases.withDigits(pincer),
              phrases.digit(wing.z())));
    }
    return StepText.at(
        phrases.allOf(pivot.cells().or(wing.holders())),
        "{} is {}. If {}. {}",
        phrases.allOf(pivot.cells()),
        phrases.oneOf(pivot.digits()),
        String.join("; if ", cases),
        phrases.soOneOf(wing.holders(), wing.z(), conclusion));
  }

  private StepText of(WWing wing) {
    CandidateSet pincers = wing.pincers();
    String x = phrases.digit(wing.x());
    return StepText.at(
        phrases.allOf(pincers.cells().or(wing.pair().cells())),
        "{} both have only {}. They cannot both be {}, as they see {}, the only places for {} in {}. {}",
        phrases.allOf(pincers.cells()),
        phrases.allOf(pincers.digits()),
        x,
        phrases.allOf(wing.pair().cells()),
        x,
        phrases.house(wing.pair().house()),
        phrases.soOneOf(pincers.cells(), wing.z(), conclusion));
  }
}

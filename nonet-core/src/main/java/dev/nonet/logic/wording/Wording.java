package dev.nonet.logic.wording;

import dev.nonet.logic.evidence.AlsEvidence;
import dev.nonet.logic.evidence.BasicEvidence;
import dev.nonet.logic.evidence.ChainEvidence;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.RuleEvidence;
import dev.nonet.logic.evidence.SingleDigitEvidence;
import dev.nonet.logic.evidence.UniquenessEvidence;
import dev.nonet.logic.evidence.WingEvidence;

/** Hands the evidence of a deduction to the wording of its family. */
public final class Wording {
  private Wording() {}

  /** Puts a deduction into words. */
  public static StepText of(Deduction deduction, Phrases phrases) {
    Evidence any = deduction.evidence();
    Conclusion conclusion = deduction.conclusion();
    if (any instanceof BasicEvidence evidence) {
      return new BasicWording(phrases, conclusion).tell(evidence);
    } else if (any instanceof SingleDigitEvidence evidence) {
      return new SingleDigitWording(phrases, conclusion).tell(evidence);
    } else if (any instanceof WingEvidence evidence) {
      return new WingWording(phrases, conclusion).tell(evidence);
    } else if (any instanceof AlsEvidence evidence) {
      return new AlsWording(phrases, conclusion).tell(evidence);
    } else if (any instanceof UniquenessEvidence evidence) {
      return new UniquenessWording(phrases, conclusion).tell(evidence);
    } else if (any instanceof ChainEvidence evidence) {
      return new ChainWording(phrases, conclusion).tell(evidence);
    } else if (any instanceof RuleEvidence evidence) {
      return new RuleStepWording(phrases, conclusion).tell(evidence);
    }
    throw new IllegalArgumentException("no case for " + any);
  }
}

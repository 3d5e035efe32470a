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
public record Wording(Phrases phrases, Conclusion conclusion)
    implements Evidence.Visitor<StepText> {
  /** Puts a deduction into words. */
  public static StepText of(Deduction deduction, Phrases phrases) {
    return deduction.evidence().accept(new Wording(phrases, deduction.conclusion()));
  }

  @Override
  public BasicEvidence.Visitor<StepText> basic() {
    return new BasicWording(phrases, conclusion);
  }

  @Override
  public SingleDigitEvidence.Visitor<StepText> singleDigit() {
    return new SingleDigitWording(phrases, conclusion);
  }

  @Override
  public WingEvidence.Visitor<StepText> wing() {
    return new WingWording(phrases, conclusion);
  }

  @Override
  public AlsEvidence.Visitor<StepText> als() {
    return new AlsWording(phrases, conclusion);
  }

  @Override
  public UniquenessEvidence.Visitor<StepText> uniqueness() {
    return new UniquenessWording(phrases, conclusion);
  }

  @Override
  public ChainEvidence.Visitor<StepText> chain() {
    return new ChainWording(phrases, conclusion);
  }

  @Override
  public RuleEvidence.Visitor<StepText> rule() {
    return new RuleWording(phrases, conclusion);
  }
}

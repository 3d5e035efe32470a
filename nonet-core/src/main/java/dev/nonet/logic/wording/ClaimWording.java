package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.InSet;
import dev.nonet.logic.evidence.Inference.Nested;
import dev.nonet.logic.evidence.Inference.Seen;
import dev.nonet.logic.evidence.Inference.Supposed;

/**
 * States one claim of a chain with its reason: "r1c7 is not 5 (it sees r1c2)", or "row 1 has its 5
 * in r1c9". A premise or a nested result has had a line of its own, and is given no reason.
 */
record ClaimWording(Phrases phrases, Chain chain, Inference claim)
    implements Inference.Visitor<String> {
  static String of(Inference claim, Chain chain, Phrases phrases) {
    return claim.reason().accept(new ClaimWording(phrases, chain, claim));
  }

  @Override
  public String visit(Supposed reason) {
    return phrases.claim(claim);
  }

  @Override
  public String visit(InCell reason) {
    return claim.on()
        ? fill("{}, its last candidate", phrases.claim(claim))
        : fill("{} (it is {})", phrases.claim(claim), phrases.digit(cause().digit()));
  }

  @Override
  public String visit(InHouse reason) {
    return claim.on()
        ? fill(
            "{} has its {} in {}",
            phrases.house(reason.house()),
            phrases.digit(claim.digit()),
            phrases.oneOf(claim.cells()))
        : seesItsCause();
  }

  @Override
  public String visit(Seen reason) {
    return seesItsCause();
  }

  @Override
  public String visit(InSet reason) {
    return fill(
        "{} need all their other digits: {}",
        phrases.withDigits(new CandidateSet(reason.cells(), reason.digits())),
        phrases.claim(claim));
  }

  @Override
  public String visit(Nested reason) {
    return phrases.claim(claim);
  }

  private String seesItsCause() {
    return fill(
        "{} ({} {})",
        phrases.claim(claim),
        Phrases.agree(claim.cells(), "it sees", "they see"),
        phrases.allOf(cause().cells()));
  }

  /** Returns the one cause of a claim that is "off". */
  private Inference cause() {
    return chain.claims().get(claim.causes().get(0));
  }
}

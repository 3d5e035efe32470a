package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.InSet;
import dev.nonet.logic.evidence.Inference.Nested;
import dev.nonet.logic.evidence.Inference.Supposed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Walks along chains, a line for each digit that is forced, with the eliminations that force it.
 * Lines are indented under the supposition on which they depend.
 */
final class ChainProof {
  private static final String INDENT = "  ";

  private final Phrases phrases;
  private final List<String> lines = new ArrayList<>();

  /** What has been said under the present supposition: sentences, and nested deductions. */
  private final Set<Object> said = new HashSet<>();

  private ChainProof(Phrases phrases) {
    this.phrases = phrases;
  }

  static List<String> of(List<Chain> chains, Phrases phrases) {
    return new ChainProof(phrases).walk(chains);
  }

  private List<String> walk(List<Chain> chains) {
    Inference supposed = null;
    for (Chain chain : chains) {
      if (!chain.premise().equals(supposed)) {
        supposed = chain.premise();
        said.clear();
        lines.add("Suppose " + phrases.claim(supposed) + ".");
      }
      for (Inference claim : chain.claims().subList(1, chain.claims().size())) {
        follow(chain, claim);
      }
    }
    return List.copyOf(lines);
  }

  private void follow(Chain chain, Inference claim) {
    Deduction nested = claim.nested();
    if (nested != null) {
      if (said.add(nested)) {
        lines.add(INDENT + "Now " + causes(chain, claim) + ".");
        StepText inner = Wording.of(nested, phrases);
        lines.add(INDENT + nested.technique().title() + ": " + inner.text());
        for (String line : inner.proof()) {
          lines.add(INDENT + INDENT + line);
        }
      }
    } else if (claim.on()) {
      say(forced(chain, claim));
    } else if (claim.equals(chain.end())) {
      say("Then " + withReason(chain, claim));
    }
  }

  private void say(String sentence) {
    if (said.add(sentence)) {
      lines.add(INDENT + sentence + ".");
    }
  }

  private String forced(Chain chain, Inference claim) {
    String forced = withReason(chain, claim);
    boolean followsFromPremise = claim.causes().equals(List.of(0)) && !chain.premise().on();
    return followsFromPremise
        ? "Then " + forced
        : fill("Then {}, so {}", causes(chain, claim), forced);
  }

  /**
   * Gives "r1c7 is not 5 (it sees r1c2)", or "row 1 has its 5 in r1c9". A premise or a nested
   * result has had a line of its own, and is given no reason.
   */
  private String withReason(Chain chain, Inference claim) {
    String stated = phrases.claim(claim);
    Inference.Reason reason = claim.reason();
    if (reason instanceof Supposed || reason instanceof Nested) {
      return stated;
    } else if (reason instanceof InSet set) {
      return fill(
          "{} need all their other digits: {}",
          phrases.withDigits(new CandidateSet(set.cells(), set.digits())),
          stated);
    } else if (claim.on()) {
      return reason instanceof InHouse in
          ? fill(
              "{} has its {} in {}",
              phrases.house(in.house()),
              phrases.digit(claim.digit()),
              phrases.oneOf(claim.cells()))
          : stated + ", its last candidate";
    }
    Inference cause = chain.claims().get(claim.causes().get(0));
    return reason instanceof InCell
        ? fill("{} (it is {})", stated, phrases.digit(cause.digit()))
        : fill(
            "{} ({} {})",
            stated,
            Phrases.agree(claim.cells(), "it sees", "they see"),
            phrases.allOf(cause.cells()));
  }

  /** Cells that lose a digit to the same cause, or to nested steps, are named together. */
  private String causes(Chain chain, Inference claim) {
    Map<List<Object>, Inference> merged = new LinkedHashMap<>();
    for (int index : claim.causes()) {
      Inference cause = chain.claims().get(index);
      List<Object> kind =
          cause.reason() instanceof InCell
              ? List.of(index)
              : List.of(cause.digit(), cause.nested() == null ? cause.causes() : Nested.class);
      merged.merge(kind, cause, ChainProof::joined);
    }
    return Phrases.list(merged.values().stream().map(it -> withReason(chain, it)).toList(), "and");
  }

  private static Inference joined(Inference one, Inference other) {
    return new Inference(
        one.cells().or(other.cells()), one.digit(), false, one.reason(), one.causes());
  }
}

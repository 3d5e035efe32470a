package dev.nonet.logic.wording;

import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.InSet;
import dev.nonet.logic.evidence.Inference.Nested;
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
  private final Wording wording;
  private final List<String> lines = new ArrayList<>();

  /** What has been said under the present supposition: sentences, and nested deductions. */
  private final Set<Object> said = new HashSet<>();

  ChainProof(Phrases phrases, Wording wording) {
    this.phrases = phrases;
    this.wording = wording;
  }

  List<String> of(List<Chain> chains) {
    Inference supposed = null;
    for (Chain chain : chains) {
      if (!chain.premise().equals(supposed)) {
        supposed = chain.premise();
        said.clear();
        lines.add("Suppose " + ChainText.claim(phrases, supposed) + ".");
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
        lines.add(INDENT + nested.technique().title() + ": " + wording.text(nested));
        wording.proof(nested).forEach(line -> lines.add(INDENT + INDENT + line));
      }
    } else if (claim.on()) {
      say(forced(chain, claim));
    } else if (claim.equals(chain.end())) {
      say("Then " + elimination(chain, claim));
    }
  }

  private void say(String sentence) {
    if (said.add(sentence)) {
      lines.add(INDENT + sentence + ".");
    }
  }

  private String forced(Chain chain, Inference claim) {
    String start = "Then " + causes(chain, claim) + ", so ";
    if (claim.causes().equals(List.of(0)) && !chain.premise().on()) {
      start = "Then ";
    }
    if (claim.reason() instanceof InHouse inHouse) {
      return start
          + phrases.house(inHouse.house())
          + " has its "
          + phrases.digit(claim.digit())
          + " in "
          + phrases.oneOf(claim.cells());
    }
    if (claim.reason() instanceof InSet set) {
      return start
          + phrases.withDigits(set.cells(), set.digits())
          + " need all their other digits: "
          + ChainText.claim(phrases, claim);
    }
    return start + ChainText.claim(phrases, claim) + ", its last candidate";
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
    List<String> causes = new ArrayList<>();
    for (Inference cause : merged.values()) {
      causes.add(elimination(chain, cause));
    }
    return Phrases.list(causes, "and");
  }

  private static Inference joined(Inference one, Inference other) {
    return new Inference(
        one.cells().or(other.cells()), one.digit(), false, one.reason(), one.causes());
  }

  /** Gives "r1c7 is not 5 (it sees r1c2)". A premise or a nested result has had its own line. */
  private String elimination(Chain chain, Inference claim) {
    String text = ChainText.claim(phrases, claim);
    if (claim.causes().isEmpty() || claim.nested() != null) {
      return text;
    }
    Inference cause = chain.claims().get(claim.causes().get(0));
    return claim.reason() instanceof InCell
        ? text + " (it is " + phrases.digit(cause.digit()) + ")"
        : text
            + Phrases.agree(claim.cells(), " (it sees ", " (they see ")
            + phrases.allOf(cause.cells())
            + ")";
  }
}

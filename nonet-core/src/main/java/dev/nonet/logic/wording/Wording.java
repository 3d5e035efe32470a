package dev.nonet.logic.wording;

import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Part.Role;
import java.util.List;

/** All that is said about a deduction. */
public final class Wording {
  private final Phrases phrases;

  /** Speaks of a puzzle in these words. */
  public Wording(Phrases phrases) {
    this.phrases = phrases;
  }

  /** Returns where to look, without naming the technique or the move. */
  public String where(Deduction deduction) {
    if (!deduction.chains().isEmpty()) {
      Inference premise = deduction.chains().get(0).premise();
      String digit = phrases.digit(premise.digit());
      if (premise.reason() instanceof InHouse inHouse) {
        return "Look at the places for " + digit + " in " + phrases.house(inHouse.house()) + ".";
      }
      String what = premise.reason() instanceof InCell ? "candidates" : "candidate " + digit;
      return "Start from the " + what + " in " + phrases.allOf(premise.cells()) + ".";
    }
    return "Look at " + place(deduction) + ".";
  }

  private String place(Deduction deduction) {
    List<Integer> houses = deduction.bases().isEmpty() ? deduction.covers() : deduction.bases();
    String places = "the places for " + phrases.digit(Phrases.concludedDigit(deduction));
    return switch (deduction.technique().family()) {
      case SINGLES, INTERSECTIONS, SUBSETS, SUE_DE_COQ ->
          houses.isEmpty()
              ? phrases.around(Phrases.concludedCell(deduction))
              : phrases.houses(houses);
      case FISH, SINGLE_DIGIT -> places + " in " + phrases.houses(houses);
      case RULES -> new RuleText(phrases, deduction).place();
      case COLORING -> places + " in the whole grid";
      case UNIQUENESS ->
          deduction.parts(Role.PATTERN).isEmpty()
              ? "the cells that have more than two candidates"
              : phrases.allOf(deduction.part(Role.PATTERN).cells());
      default -> phrases.allOf(Phrases.cellsOf(deduction.parts()));
    };
  }

  /** Returns the argument and its conclusion. */
  public String text(Deduction deduction) {
    if (!deduction.chains().isEmpty()) {
      return new ChainText(phrases, deduction).text();
    }
    return switch (deduction.technique().family()) {
      case SINGLES, INTERSECTIONS, SUBSETS -> new BasicText(phrases, deduction).text();
      case FISH, SINGLE_DIGIT, COLORING -> new OneDigitText(phrases, deduction).text();
      case RULES -> new RuleText(phrases, deduction).text();
      case UNIQUENESS -> new UniquenessText(phrases, deduction).text();
      default -> new SetText(phrases, deduction).text();
    };
  }

  /** Returns the lines that bear out a {@link #text} which only sums up; otherwise none. */
  public List<String> proof(Deduction deduction) {
    return switch (deduction.technique()) {
      case ALIGNED_PAIR_EXCLUSION, ALIGNED_TRIPLET_EXCLUSION ->
          ExclusionProof.of(phrases, deduction);
      case REMOTE_PAIR -> List.of();
      case RULE_CONTRADICTION -> new RuleText(phrases, deduction).proof();
      default -> new ChainProof(phrases, this).of(deduction.chains());
    };
  }
}

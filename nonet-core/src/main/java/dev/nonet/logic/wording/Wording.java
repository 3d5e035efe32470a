package dev.nonet.logic.wording;

import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Part.Role;
import java.util.List;

/** All that is said about a deduction. */
public final class Wording {
  private final Words words;

  /** Speaks of a puzzle in these words. */
  public Wording(Words words) {
    this.words = words;
  }

  /** Returns where to look, without naming the technique or the move. */
  public String where(Deduction deduction) {
    if (!deduction.chains().isEmpty()) {
      Inference premise = deduction.chains().get(0).premise();
      String digit = words.digit(premise.digit());
      if (premise.reason() instanceof InHouse inHouse) {
        return "Look at the places for " + digit + " in " + words.house(inHouse.house()) + ".";
      }
      String what = premise.reason() instanceof InCell ? "candidates" : "candidate " + digit;
      return "Start from the " + what + " in " + words.allOf(premise.cells()) + ".";
    }
    return "Look at " + place(deduction) + ".";
  }

  private String place(Deduction deduction) {
    List<Integer> houses = deduction.bases().isEmpty() ? deduction.covers() : deduction.bases();
    String places = "the places for " + words.digit(Words.concludedDigit(deduction));
    return switch (deduction.tactic().family()) {
      case SINGLES, INTERSECTIONS, SUBSETS, SUE_DE_COQ ->
          houses.isEmpty() ? words.around(Words.concludedCell(deduction)) : words.houses(houses);
      case FISH, SINGLE_DIGIT -> places + " in " + words.houses(houses);
      case RULES -> new RuleText(words, deduction).place();
      case COLORING -> places + " in the whole grid";
      case UNIQUENESS ->
          deduction.parts(Role.PATTERN).isEmpty()
              ? "the cells that have more than two candidates"
              : words.allOf(deduction.part(Role.PATTERN).cells());
      default -> words.allOf(Words.cellsOf(deduction.parts()));
    };
  }

  /** Returns the argument and its conclusion. */
  public String text(Deduction deduction) {
    if (!deduction.chains().isEmpty()) {
      return new ChainText(words, deduction).text();
    }
    return switch (deduction.tactic().family()) {
      case SINGLES, INTERSECTIONS, SUBSETS -> new BasicText(words, deduction).text();
      case FISH, SINGLE_DIGIT, COLORING -> new OneDigitText(words, deduction).text();
      case RULES -> new RuleText(words, deduction).text();
      case UNIQUENESS -> new UniquenessText(words, deduction).text();
      default -> new SetText(words, deduction).text();
    };
  }

  /** Returns the lines that bear out a {@link #text} which only sums up; otherwise none. */
  public List<String> proof(Deduction deduction) {
    return switch (deduction.tactic()) {
      case ALIGNED_PAIR_EXCLUSION, ALIGNED_TRIPLET_EXCLUSION -> ExclusionProof.of(words, deduction);
      case REMOTE_PAIR -> List.of();
      case RULE_CONTRADICTION -> new RuleText(words, deduction).proof();
      default -> new ChainProof(words, this).of(deduction.chains());
    };
  }
}

package dev.nonet.logic.wording;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.ArrayList;
import java.util.List;

/** Sums up what chains show; a {@link ChainProof} then walks along them. */
record ChainText(Phrases phrases, Deduction step) {
  String text() {
    List<Chain> chains = step.chains();
    Chain first = chains.get(0);
    if (chains.size() == 1) {
      return linear(first);
    }
    Inference premise = first.premise();
    String digit = phrases.digit(premise.digit());
    CellSet cells = CellSet.EMPTY;
    long digits = 0;
    for (Chain chain : chains) {
      cells = cells.or(chain.premise().cells());
      digits |= Bits.of(chain.premise().digit());
    }
    String follows = ", it follows that " + phrases.conclusion(step) + ".";
    if (premise.reason() instanceof InHouse inHouse) {
      return "Whether "
          + phrases.house(inHouse.house())
          + " has its "
          + digit
          + " in "
          + phrases.oneOf(cells)
          + follows;
    }
    if (premise.reason() instanceof InCell) {
      return "Whether " + phrases.allOf(cells) + " is " + phrases.oneOf(digits) + follows;
    }
    if (premise.on() != chains.get(1).premise().on()) {
      return "Whether or not " + claim(phrases, premise) + follows;
    }
    String clash = phrases.digit(first.end().digit());
    return "If "
        + claim(phrases, premise)
        + ", then "
        + phrases.allOf(first.end().cells())
        + " both is and is not "
        + clash
        + phrases.so(step);
  }

  private String linear(Chain chain) {
    Inference premise = chain.premise();
    Inference end = chain.end();
    if (step.technique() == TechniqueId.REMOTE_PAIR) {
      return remotePair(chain);
    }
    if (premise.on() && end.on()) {
      return "A chain closes into a loop, which can be filled in just two ways. Either "
          + way(chain, true)
          + "; or "
          + way(chain, false)
          + ". Both ways, "
          + phrases.conclusion(step)
          + ".";
    }
    boolean sameDigit = premise.digit() == end.digit();
    if (sameDigit && premise.cells().equals(end.cells()) && end.cells().size() == 1) {
      return "Supposing that "
          + claim(phrases, premise)
          + " leads to the opposite"
          + phrases.so(step);
    }
    return "If "
        + claim(phrases, premise)
        + ", then "
        + claim(phrases, end)
        + ". "
        + (sameDigit
            ? phrases.soOneOf(premise.cells().or(end.cells()), step)
            : "So "
                + holds(phrases, premise)
                + " or "
                + holds(phrases, end)
                + ", and either way "
                + phrases.conclusion(step)
                + ".");
  }

  private String way(Chain loop, boolean on) {
    List<String> truths = new ArrayList<>();
    for (Inference claim : loop.claims().subList(0, loop.claims().size() - 1)) {
      if (claim.on() == on) {
        truths.add(holds(phrases, claim));
      }
    }
    return Phrases.list(truths, "and");
  }

  private String remotePair(Chain chain) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < chain.claims().size(); i += 2) {
      cells.add(phrases.allOf(chain.claims().get(i).cells()));
    }
    long pair = Bits.of(chain.premise().digit()) | Bits.of(chain.claims().get(1).digit());
    return Phrases.list(cells, "and")
        + " all have only "
        + phrases.allOf(pair)
        + ", and each sees the next, so the first and the last differ. Therefore "
        + phrases.conclusion(step, "both")
        + ".";
  }

  /** Gives "r1c1 or r1c2 is 5", or "r1c1 and r1c2 are not 5". */
  static String claim(Phrases phrases, Inference claim) {
    CellSet cells = claim.cells();
    return claim.on()
        ? holds(phrases, claim)
        : phrases.allOf(cells)
            + Phrases.agree(cells, " is not ", " are not ")
            + phrases.digit(claim.digit());
  }

  private static String holds(Phrases phrases, Inference claim) {
    return phrases.oneOf(claim.cells()) + " is " + phrases.digit(claim.digit());
  }
}

package dev.nonet.logic.wording;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Tactic;
import java.util.ArrayList;
import java.util.List;

/** Sums up what chains show; a {@link ChainProof} then walks along them. */
record ChainText(Words words, Deduction step) {
  String text() {
    List<Chain> chains = step.chains();
    Chain first = chains.get(0);
    if (chains.size() == 1) {
      return linear(first);
    }
    Inference premise = first.premise();
    String digit = words.digit(premise.digit());
    CellSet cells = CellSet.EMPTY;
    long digits = 0;
    for (Chain chain : chains) {
      cells = cells.or(chain.premise().cells());
      digits |= Bits.of(chain.premise().digit());
    }
    String follows = ", it follows that " + words.conclusion(step) + ".";
    if (premise.reason() instanceof InHouse inHouse) {
      return "Whether "
          + words.house(inHouse.house())
          + " has its "
          + digit
          + " in "
          + words.oneOf(cells)
          + follows;
    }
    if (premise.reason() instanceof InCell) {
      return "Whether " + words.allOf(cells) + " is " + words.oneOf(digits) + follows;
    }
    if (premise.on() != chains.get(1).premise().on()) {
      return "Whether or not " + claim(words, premise) + follows;
    }
    String clash = words.digit(first.end().digit());
    return "If "
        + claim(words, premise)
        + ", then "
        + words.allOf(first.end().cells())
        + " both is and is not "
        + clash
        + words.so(step);
  }

  private String linear(Chain chain) {
    Inference premise = chain.premise();
    Inference end = chain.end();
    if (step.tactic() == Tactic.REMOTE_PAIR) {
      return remotePair(chain);
    }
    if (premise.on() && end.on()) {
      return "A chain closes into a loop, which can be filled in just two ways. Either "
          + way(chain, true)
          + "; or "
          + way(chain, false)
          + ". Both ways, "
          + words.conclusion(step)
          + ".";
    }
    boolean sameDigit = premise.digit() == end.digit();
    if (sameDigit && premise.cells().equals(end.cells()) && end.cells().size() == 1) {
      return "Supposing that " + claim(words, premise) + " leads to the opposite" + words.so(step);
    }
    return "If "
        + claim(words, premise)
        + ", then "
        + claim(words, end)
        + ". "
        + (sameDigit
            ? words.soOneOf(premise.cells().or(end.cells()), step)
            : "So "
                + holds(words, premise)
                + " or "
                + holds(words, end)
                + ", and either way "
                + words.conclusion(step)
                + ".");
  }

  private String way(Chain loop, boolean on) {
    List<String> truths = new ArrayList<>();
    for (Inference claim : loop.claims().subList(0, loop.claims().size() - 1)) {
      if (claim.on() == on) {
        truths.add(holds(words, claim));
      }
    }
    return Words.list(truths, "and");
  }

  private String remotePair(Chain chain) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < chain.claims().size(); i += 2) {
      cells.add(words.allOf(chain.claims().get(i).cells()));
    }
    long pair = Bits.of(chain.premise().digit()) | Bits.of(chain.claims().get(1).digit());
    return Words.list(cells, "and")
        + " all have only "
        + words.allOf(pair)
        + ", and each sees the next, so the first and the last differ. Therefore "
        + words.conclusion(step, "both")
        + ".";
  }

  /** Gives "r1c1 or r1c2 is 5", or "r1c1 and r1c2 are not 5". */
  static String claim(Words words, Inference claim) {
    CellSet cells = claim.cells();
    return claim.on()
        ? holds(words, claim)
        : words.allOf(cells)
            + Words.agree(cells, " is not ", " are not ")
            + words.digit(claim.digit());
  }

  private static String holds(Words words, Inference claim) {
    return words.oneOf(claim.cells()) + " is " + words.digit(claim.digit());
  }
}

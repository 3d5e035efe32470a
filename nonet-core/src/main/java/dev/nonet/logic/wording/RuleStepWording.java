package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.DigitKinds;
import dev.nonet.logic.evidence.EqualSets;
import dev.nonet.logic.evidence.PairArgument;
import dev.nonet.logic.evidence.RuleChain;
import dev.nonet.logic.evidence.RuleEvidence;
import dev.nonet.logic.evidence.RuleEvidence.LockedInRule;
import dev.nonet.logic.evidence.RuleEvidence.NoRepeat;
import dev.nonet.logic.evidence.RuleEvidence.RuleContradiction;
import dev.nonet.logic.evidence.RuleEvidence.RulePointing;
import dev.nonet.logic.evidence.RuleEvidence.RuleRestriction;
import dev.nonet.logic.evidence.RuleEvidence.RuleSubset;
import dev.nonet.logic.evidence.SharedDigits;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sentences for the steps that follow from a setter's rules. */
record RuleStepWording(Phrases phrases, Conclusion conclusion) {
  private static final int MOST_LOSERS_NAMED = 3;

  StepText tell(RuleEvidence evidence) {
    if (evidence instanceof NoRepeat repeat) {
      return of(repeat);
    } else if (evidence instanceof RulePointing pointing) {
      return of(pointing);
    } else if (evidence instanceof RuleRestriction restriction) {
      return of(restriction);
    } else if (evidence instanceof LockedInRule locked) {
      return of(locked);
    } else if (evidence instanceof RuleSubset subset) {
      return of(subset);
    } else if (evidence instanceof SharedDigits shared) {
      return new CountingWording(phrases, conclusion).of(shared);
    } else if (evidence instanceof EqualSets sets) {
      return new CountingWording(phrases, conclusion).of(sets);
    } else if (evidence instanceof RuleChain chain) {
      return new RuleChainWording(phrases, conclusion).of(chain);
    } else if (evidence instanceof RuleContradiction trial) {
      return new TrialWording(phrases).of(trial, conclusion);
    }
    throw new IllegalArgumentException("no case for " + evidence);
  }

  private StepText of(NoRepeat repeat) {
    String cell = phrases.cell(repeat.cell());
    return StepText.at(
        cell,
        "{} is {}, and {}, so {}.",
        cell,
        phrases.digit(repeat.digit()),
        described(repeat.rules()),
        phrases.conclusion(conclusion));
  }

  private StepText of(RulePointing pointing) {
    String places = phrases.oneOf(pointing.places());
    return StepText.at(
        phrases.house(pointing.house()),
        "{}. So {}{}.",
        phrases.fitsOnly(List.of(pointing.house()), pointing.digit(), places),
        phrases.conclusion(conclusion, Phrases.them(pointing.places())),
        by(pointing.rules()));
  }

  private StepText of(RuleRestriction restriction) {
    DigitKinds kinds =
        restriction.argument() instanceof PairArgument.Coloring coloring ? coloring.kinds() : null;
    return argued(
        restriction.state(),
        restriction.argument() instanceof PairArgument.Rising rising
            ? used(rising, restriction.kept())
            : restriction.argument(),
        new KeptDigits(phrases, restriction.state(), kinds).of(restriction.kept(), conclusion));
  }

  /** Leaves out a direction of counting whose eliminations the step does not make. */
  private DemandArgument used(PairArgument.Rising rising, List<CandidateSet> kept) {
    boolean countsUp = conclusion.isPlacement();
    boolean countsDown = conclusion.isPlacement();
    for (int literal : conclusion.literals()) {
      for (CandidateSet set : kept) {
        countsUp |=
            set.cells().contains(Literal.cell(literal))
                && Literal.digit(literal) < Bits.first(set.digits());
        countsDown |=
            set.cells().contains(Literal.cell(literal))
                && Literal.digit(literal) > Bits.last(set.digits());
      }
    }
    return new PairArgument.Rising(
        countsUp || rising.highs().isEmpty() ? rising.lows() : List.of(),
        countsDown || rising.lows().isEmpty() || !countsUp ? rising.highs() : List.of());
  }

  private StepText of(LockedInRule locked) {
    DemandState state = locked.state();
    long digits = locked.digits() & conclusion.digits();
    CellSet places = locked.places().where(it -> (state.digitsOf(it) & digits) != 0);
    boolean isEveryPlace =
        state.open().where(it -> (state.digitsOf(it) & digits) != 0).equals(places);
    String losers = losers(places);
    String so =
        fill(
            "{} {} {}, and {}",
            phrases.allOf(digits),
            Bits.isSingle(digits) ? "is" : "are",
            isEveryPlace && places.size() > 2
                ? "there"
                : "in " + (Bits.isSingle(digits) ? phrases.oneOf(places) : phrases.allOf(places)),
            losers);
    return argued(state, locked.argument(), so + by(locked.seenBy()));
  }

  /** Gives "the rest of box 5 cannot be 7" where that is shorter than naming the cells. */
  private String losers(CellSet places) {
    CellSet cells = conclusion.cells();
    List<Integer> houses =
        IntStream.of(phrases.geometry().housesHolding(places))
            .filter(it -> phrases.geometry().cells(it).intersects(cells))
            .boxed()
            .toList();
    CellSet inHouses =
        houses.stream().map(phrases.geometry()::cells).reduce(CellSet.EMPTY, CellSet::or);
    if (cells.size() > MOST_LOSERS_NAMED && inHouses.containsAll(cells)) {
      return fill(
          "the rest of {} cannot be {}",
          phrases.houses(houses),
          phrases.oneOf(conclusion.digits()));
    }
    return phrases.conclusion(
        conclusion,
        inHouses.containsAll(cells) || !Bits.isSingle(conclusion.digits())
            ? ""
            : Phrases.them(places));
  }

  private StepText argued(DemandState state, DemandArgument argument, String so) {
    DemandWording demand = new DemandWording(phrases, state, null, so, false);
    if (demand.tell(argument).length() > Phrases.LONG_TEXT) {
      demand = new DemandWording(phrases, state, null, so, true);
    }
    List<String> proof = new ArrayList<>(demand.proof());
    proof.addAll(new LineWording(demand, phrases, state).proof(argument));
    return StepText.at(demand.place(), demand.tell(argument)).withProof(proof);
  }

  /** Gives " (by the white dot at r1c1)", or nothing. */
  static String by(List<Rule> rules) {
    return rules.isEmpty() ? "" : fill(" (by {})", DemandWording.briefly(rules));
  }

  private StepText of(RuleSubset subset) {
    CandidateSet set = subset.set();
    return StepText.at(
        phrases.allOf(set.cells()),
        "{} see each other and have only {} between them. A cell that sees every place of one of those digits there loses it, so {}{}.",
        phrases.allOf(set.cells()),
        phrases.allOf(set.digits()),
        phrases.conclusion(conclusion),
        by(subset.rules()));
  }

  private static String described(List<Rule> rules) {
    return Phrases.few(rules.stream().map(Phrases::rule).toList(), "more rules apply");
  }
}

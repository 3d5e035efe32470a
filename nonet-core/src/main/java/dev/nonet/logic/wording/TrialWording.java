package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Consequence;
import dev.nonet.logic.evidence.Consequence.ByDemand;
import dev.nonet.logic.evidence.Consequence.ByHiddenSingle;
import dev.nonet.logic.evidence.Consequence.ByLocked;
import dev.nonet.logic.evidence.Consequence.ByPeer;
import dev.nonet.logic.evidence.Consequence.Clash;
import dev.nonet.logic.evidence.Consequence.Narrowing;
import dev.nonet.logic.evidence.Consequence.NoPlaceLeft;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.RuleEvidence.RuleContradiction;
import dev.nonet.logic.evidence.SumArgument;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Sentences for a trial, with a clause for each thing that follows from its supposition. */
record TrialWording(Phrases phrases) {

  StepText of(RuleContradiction trial, Conclusion conclusion) {
    String cell = phrases.cell(trial.cell());
    String suppose = fill("Suppose that {} is {}.", cell, phrases.span(trial.digits()));
    String impossible = tell(trial.impossible());
    String concluded = phrases.conclusion(conclusion);
    if (trial.leadUp().isEmpty()) {
      return StepText.at(cell, "{} Then {}. So {}.", suppose, impossible, concluded);
    }
    List<String> proof = new ArrayList<>(List.of(suppose));
    List<Narrowing> left = new ArrayList<>(trial.leadUp());
    while (!left.isEmpty()) {
      Narrowing first = left.get(0);
      List<Narrowing> alike = left.stream().takeWhile(it -> areAlike(first, it)).toList();
      left.subList(0, Math.max(1, alike.size())).clear();
      proof.add(fill("  Then {}.", alike.size() > 1 ? together(alike) : tell(first)));
    }
    proof.add(fill("  Then {}.", impossible));
    return StepText.at(cell, "{} Then in the end {}. So {}.", suppose, impossible, concluded)
        .withProof(proof);
  }

  /** Returns whether two losses have one cause, and neither fills its cell by a peer. */
  private static boolean areAlike(Narrowing one, Narrowing other) {
    boolean staysOpen = Bits.count(one.left()) > 1 && Bits.count(other.left()) > 1;
    if (one instanceof ByPeer first && other instanceof ByPeer second) {
      return staysOpen && first.peer() == second.peer();
    }
    if (one instanceof ByLocked first && other instanceof ByLocked second) {
      return staysOpen && first.lost() == second.lost() && first.places().equals(second.places());
    }
    return one instanceof ByDemand first
        && other instanceof ByDemand second
        && first.clue().demand().equals(second.clue().demand());
  }

  private String together(List<Narrowing> alike) {
    String losers = phrases.allOf(CellSet.of(alike.stream().mapToInt(Narrowing::cell).toArray()));
    if (alike.get(0) instanceof ByLocked first) {
      return fill("{}, so {} lose it", lock(first), losers);
    }
    if (alike.get(0) instanceof ByPeer first) {
      return fill(
          "{} see the {} in {} and lose it",
          losers,
          phrases.allOf(first.lost()),
          phrases.cell(first.peer()));
    }
    List<String> clauses =
        CandidateSet.byDigits(
                alike.stream().map(it -> CandidateSet.of(it.cell(), it.left())).toList())
            .stream()
            .map(left -> phrases.span(left.digits()) + " for " + phrases.allOf(left.cells()))
            .toList();
    return fill(
        "{} leaves only {}",
        DemandWording.name(phrases, ((ByDemand) alike.get(0)).clue()),
        String.join("; ", clauses));
  }

  private String tell(Consequence consequence) {
    if (consequence instanceof ByPeer narrowing) {
      return fill(
          "{} sees the {} in {} and {}",
          phrases.cell(narrowing.cell()),
          phrases.allOf(narrowing.lost()),
          phrases.cell(narrowing.peer()),
          outcome(narrowing));
    } else if (consequence instanceof ByHiddenSingle narrowing) {
      return fill(
          "{} is the only place for {} in {}",
          phrases.cell(narrowing.cell()),
          phrases.allOf(narrowing.left()),
          phrases.house(narrowing.house()));
    } else if (consequence instanceof ByDemand narrowing) {
      return together(List.of(narrowing));
    } else if (consequence instanceof ByLocked narrowing) {
      return fill(
          "{}, so {} {}", lock(narrowing), phrases.cell(narrowing.cell()), outcome(narrowing));
    } else if (consequence instanceof Clash clash) {
      return of(clash);
    } else if (consequence instanceof NoPlaceLeft house) {
      return fill(
          "{} has no place for {}", phrases.house(house.house()), phrases.digit(house.digit()));
    }
    throw new IllegalArgumentException("no case for " + consequence);
  }

  private String outcome(Narrowing narrowing) {
    long left = narrowing.left();
    return left == 0
        ? "has no digit left"
        : Bits.isSingle(left) ? "is " + phrases.allOf(left) : "loses it";
  }

  private String lock(ByLocked narrowing) {
    DemandState clue = narrowing.clue();
    return fill(
        "{} needs {} in {}",
        clue == null ? phrases.house(narrowing.house()) : DemandWording.name(phrases, clue),
        phrases.allOf(narrowing.lost()),
        phrases.oneOf(narrowing.places()));
  }

  private String of(Clash clash) {
    DemandState state = clash.clue();
    SumArgument.Range range = clash.range();
    String name = DemandWording.name(phrases, state);
    boolean isFull = LongStream.of(state.digits()).allMatch(Bits::isSingle);
    String cells =
        range == null || isFull
            ? standing(
                state,
                clash.narrowed().isEmpty() || state.open().size() <= 3
                    ? state.open()
                    : clash.narrowed())
            : new SumPhrases(phrases).extremes(range.extremes());
    return state.demand().isSum() && !state.demand().isDerived()
        ? fill("{} needs {}, but {}", name, new SumPhrases(phrases).equation(state), cells)
        : fill("{} fails, as {}", name, cells);
  }

  /** Gives "r1c1 is 3, and r1c2 is 5 or 6". */
  private String standing(DemandState state, CellSet cells) {
    return Phrases.clauses(
        IntStream.of(cells.each())
            .boxed()
            .sorted(Comparator.comparingInt(cell -> Bits.count(state.digitsOf(cell))))
            .limit(Demand.FEW)
            .map(cell -> phrases.cell(cell) + " is " + phrases.span(state.digitsOf(cell)))
            .toList());
  }
}

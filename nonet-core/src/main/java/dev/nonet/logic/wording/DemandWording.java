package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.board.Demand;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandArgument.DigitSets;
import dev.nonet.logic.evidence.DemandArgument.DigitsLeft;
import dev.nonet.logic.evidence.DemandArgument.Fillings;
import dev.nonet.logic.evidence.DemandArgument.LastCellOfSum;
import dev.nonet.logic.evidence.DemandArgument.NoWayWithout;
import dev.nonet.logic.evidence.DemandArgument.OtherCellOfPair;
import dev.nonet.logic.evidence.DemandArgument.SelfEvident;
import dev.nonet.logic.evidence.DemandArgument.SumOutOfReach;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.model.Bits;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Says what a rule, or a sum of innies and outies, asks of its open cells, and argues from there.
 *
 * @param shortEnding what closes a short argument, such as ", so r1c1 cannot be 5."
 * @param longEnding what closes a long one, such as ". So r1c1 cannot be 5."
 */
record DemandWording(Phrases phrases, DemandState state, String shortEnding, String longEnding)
    implements DemandArgument.Visitor<String> {
  /** Gives "the cage at r1c1", or "the sum r1c8 + r1c9 = 7 from row 1". */
  static String name(Phrases phrases, Demand demand) {
    return demand.isDerived() && demand.constraint() instanceof Sum sum
        ? fill("the sum {} from {}", equation(phrases, sum), phrases.houses(demand.houses()))
        : demand.constraint().origin();
  }

  /** Returns where to look for the demand. */
  String place() {
    Demand demand = state.demand();
    return demand.isDerived()
        ? "the sums in " + phrases.houses(demand.houses())
        : demand.constraint().origin();
  }

  @Override
  public String visit(LastCellOfSum argument) {
    return premise() + ".";
  }

  @Override
  public String visit(SelfEvident argument) {
    return premise() + shortEnding;
  }

  @Override
  public String visit(OtherCellOfPair argument) {
    return fill(
        "{}. Here {} is {}{}",
        premise(),
        phrases.cell(argument.cell()),
        oneOf(argument.digits()),
        shortEnding);
  }

  @Override
  public String visit(DigitSets argument) {
    List<String> sets = new ArrayList<>();
    for (long set : argument.sets()) {
      sets.add(argument.sets().size() == 1 ? phrases.allOf(set) : phrases.set(set));
    }
    boolean isWholeRule = !state.hasFilledCells() && !state.demand().isDerived();
    String theyHold =
        isWholeRule
            ? "it holds"
            : state.isPlainSum() ? "they hold" : phrases.allOf(state.open()) + " hold";
    return fill(
        argument.bySumAlone() ? "{}, so {} {}{}" : "{}. With the candidates left, {} {}{}",
        premise(),
        theyHold,
        Phrases.list(sets, "or"),
        longEnding);
  }

  @Override
  public String visit(Fillings argument) {
    List<String> cells = new ArrayList<>();
    for (int cell : argument.cells()) {
      cells.add(phrases.cell(cell));
    }
    List<String> ways = new ArrayList<>();
    for (List<Integer> way : argument.ways()) {
      ways.add(String.join("-", way.stream().map(phrases::digit).toList()));
    }
    return fill(
        "{}. With the candidates left, {} can only be {}{}",
        premise(),
        Phrases.list(cells, "and"),
        Phrases.list(ways, "or"),
        shortEnding);
  }

  @Override
  public String visit(SumOutOfReach argument) {
    List<String> clauses = new ArrayList<>();
    for (CandidateSet lost : argument.lost()) {
      List<String> rests = new ArrayList<>();
      for (int digit : Bits.each(lost.digits())) {
        rests.add(Integer.toString(state.openTotal() - phrases.values().value(digit)));
      }
      clauses.add(
          fill(
              "{} beside {} in {}",
              Phrases.list(rests, "or"),
              phrases.oneOf(lost.digits()),
              phrases.allOf(lost.cells())));
    }
    return fill(
        "{}. With the candidates left, the other cells cannot make up {}{}",
        premise(),
        String.join(", nor ", clauses),
        longEnding);
  }

  @Override
  public String visit(DigitsLeft argument) {
    List<String> clauses = new ArrayList<>();
    for (CandidateSet kept : argument.kept()) {
      clauses.add(fill("{} in {}", oneOf(kept.digits()), phrases.allOf(kept.cells())));
    }
    return fill(
        "{}. Every way to meet that with the candidates left has {}{}",
        premise(),
        String.join(", and ", clauses),
        longEnding);
  }

  @Override
  public String visit(NoWayWithout argument) {
    return fill(
        "{}. The candidates of {} cannot meet that without {}{}",
        premise(),
        phrases.allOf(state.open()),
        phrases.digit(argument.digit()),
        longEnding);
  }

  /** Returns the demand, and what its filled cells leave of a sum, without a full stop. */
  private String premise() {
    return state.isPlainSum() && state.hasFilledCells()
        ? fill(
            "{}, which leaves {} for {}",
            demand(),
            Integer.toString(state.openTotal()),
            phrases.allOf(state.open()))
        : demand();
  }

  private String demand() {
    Demand demand = state.demand();
    if (demand.isDerived() && demand.constraint() instanceof Sum sum) {
      return inniesAndOuties(demand, sum);
    }
    Rule rule = demand.constraint().rule();
    boolean statesTotal =
        state.isPlainSum() && Arrays.equals(rule.numbers(), new int[] {state.total()});
    return Phrases.capital(
        statesTotal ? rule.name() + " sums to " + state.total() : rule.description());
  }

  private String inniesAndOuties(Demand demand, Sum rest) {

    List<String> cages = new ArrayList<>();
    int inCages = 0;
    for (Sum cage : demand.cages()) {
      cages.add(cage.origin());
      inCages += cage.total();
    }
    return fill(
        "The digits of {} sum to {}, and those of {} to {}. So {}",
        phrases.houses(demand.houses()),
        Integer.toString(demand.houses().size() * phrases.values().sum()),
        Phrases.list(cages, "and"),
        Integer.toString(inCages),
        equation(phrases, rest));
  }

  private static String equation(Phrases phrases, Sum sum) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < sum.cells().length; i++) {
      text.append(i == 0 ? "" : sum.weights()[i] > 0 ? " + " : " - ")
          .append(phrases.cell(sum.cells()[i]));
    }
    return text + " = " + sum.total();
  }

  /** Gives "3 or 4", and for a long run "one of 2 to 8". */
  private String oneOf(long digits) {
    int count = Bits.count(digits);
    return count > 3 && Bits.last(digits) - Bits.first(digits) + 1 == count
        ? fill(
            "one of {} to {}", phrases.digit(Bits.first(digits)), phrases.digit(Bits.last(digits)))
        : phrases.oneOf(digits);
  }
}

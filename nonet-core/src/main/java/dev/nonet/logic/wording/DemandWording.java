package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.board.Demand;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandArgument.Bridge;
import dev.nonet.logic.evidence.DemandArgument.CutOff;
import dev.nonet.logic.evidence.DemandArgument.DigitSets;
import dev.nonet.logic.evidence.DemandArgument.DigitsLeft;
import dev.nonet.logic.evidence.DemandArgument.Fillings;
import dev.nonet.logic.evidence.DemandArgument.LastCellOfSum;
import dev.nonet.logic.evidence.DemandArgument.NoWayWithout;
import dev.nonet.logic.evidence.DemandArgument.OnlyOption;
import dev.nonet.logic.evidence.DemandArgument.OptionsLeft;
import dev.nonet.logic.evidence.DemandArgument.OtherCellOfPair;
import dev.nonet.logic.evidence.DemandArgument.QuotaUsedUp;
import dev.nonet.logic.evidence.DemandArgument.SelfEvident;
import dev.nonet.logic.evidence.DemandArgument.StillOwed;
import dev.nonet.logic.evidence.DemandArgument.SumOutOfReach;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says what a rule, or a sum of innies and outies, asks of its open cells, and argues from there.
 *
 * @param lead what stands in place of the demand, if that is only part of what its rule asks
 * @param shortEnding what closes a short argument, such as ", so r1c1 cannot be 5."
 * @param longEnding what closes a long one, such as ". So r1c1 cannot be 5."
 */
record DemandWording(
    Phrases phrases,
    DemandState state,
    @Nullable String lead,
    String shortEnding,
    String longEnding)
    implements DemandArgument.Visitor<String> {
  private static final int MOST_OPTIONS_LISTED = 4;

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
        openCells(),
        phrases.digit(argument.digit()),
        longEnding);
  }

  @Override
  public String visit(QuotaUsedUp argument) {
    QuotaPhrases quotas = new QuotaPhrases(phrases);
    CellSet holders = argument.holders();
    return fill(
        "{}. {} allows {}{}{}",
        premise(),
        quotas.subject(state.demand().constraint()),
        quotas.amount(argument.quota().most(), argument.quota().mask()),
        holders.isEmpty()
            ? ""
            : fill(
                ", and {} {}",
                Phrases.agree(holders, "that is", "those are"),
                phrases.few(holders)),
        longEnding);
  }

  @Override
  public String visit(StillOwed argument) {
    QuotaPhrases quotas = new QuotaPhrases(phrases);
    return fill(
        "{}. {} needs {}{}, and only {} can supply that{}",
        premise(),
        quotas.subject(state.demand().constraint()),
        quotas.needs(argument.owed()),
        argument.counted().isEmpty() ? "" : " besides " + phrases.few(argument.counted()),
        phrases.few(argument.payers()),
        longEnding);
  }

  @Override
  public String visit(CutOff argument) {
    return fill(
        "{}. The area holds {}, and the candidates leave it no path from there to {}{}",
        premise(),
        phrases.cell(argument.inside()),
        phrases.oneOf(argument.cells()),
        longEnding);
  }

  @Override
  public String visit(Bridge argument) {
    return fill(
        "{}. The area holds {} and {}, and every path left between them passes through {}{}",
        premise(),
        phrases.cell(argument.from()),
        phrases.cell(argument.to()),
        phrases.cell(argument.through()),
        longEnding);
  }

  @Override
  public String visit(OptionsLeft argument) {
    List<OptionsLeft.Option> options = argument.options();
    String cells = phrases.allOf(argument.cells());
    if (options.size() > MOST_OPTIONS_LISTED) {
      return fill(
          "{}. With the candidates left, {} {} can hold, and between them they leave {} for {}{}",
          premise(),
          Integer.toString(options.size()),
          isOr() ? "options" : "combinations of digits",
          oneOf(options.stream().mapToLong(OptionsLeft.Option::left).reduce(0, (a, b) -> a | b)),
          cells,
          longEnding);
    }
    List<String> clauses = new ArrayList<>();
    for (OptionsLeft.Option option : options) {
      String where = clauses.isEmpty() ? " for " + cells : "";
      clauses.add(
          fill("{}, which leaves {}{}", option(option.index(), true), oneOf(option.left()), where));
    }
    return fill("{} {}{}", choice(), String.join("; or ", clauses), longEnding);
  }

  @Override
  public String visit(OnlyOption argument) {
    String chosen = fill("{} {}", choice(), option(argument.index(), false));
    DemandWording part =
        new DemandWording(
            phrases, argument.part(), isOr() ? null : chosen, shortEnding, longEnding);
    return (isOr() ? chosen + ". " : "") + argument.argument().accept(part);
  }

  private boolean isOr() {
    return state.demand().constraint().rule().id().equals("or");
  }

  /** Introduces the options of a choice that can still hold. */
  private String choice() {
    return premise() + ". With the candidates left, that can only be";
  }

  /** Gives "option 2", perhaps with its rule, or for a choice between counts "one 1 and two 2s". */
  private String option(int index, boolean withRule) {
    AnyOf choice = (AnyOf) state.demand().constraint();
    if (isOr()) {
      String rule = withRule ? fill(" ({})", Phrases.rule(choice.rule().parts().get(index))) : "";
      return "option " + (index + 1) + rule;
    }
    List<Constraint> parts = choice.options().get(index);
    String needs = new QuotaPhrases(phrases).needs(((Counts) parts.get(0)).quotas());
    return parts.size() > 1 ? needs + " in each" : needs;
  }

  private String openCells() {
    return state.open().size() > state.demand().mostCellsNamed()
        ? "its open cells"
        : phrases.allOf(state.open());
  }

  /** Returns the demand, and what its filled cells leave of a sum, without a full stop. */
  private String premise() {
    return state.isPlainSum() && state.hasFilledCells()
        ? fill(
            "{}, which leaves {} for {}",
            demand(),
            Integer.toString(state.openTotal()),
            openCells())
        : demand();
  }

  private String demand() {
    Demand demand = state.demand();
    if (lead != null) {
      return lead;
    }
    if (demand.isDerived() && demand.constraint() instanceof Sum sum) {
      return inniesAndOuties(demand, sum);
    }
    Rule rule = demand.constraint().rule();
    if (isOr() && demand.constraint() instanceof AnyOf choice) {
      return fill(
          "{} asks that at least one of its {} options holds",
          Phrases.capital(rule.name()),
          Integer.toString(choice.options().size()));
    }
    boolean statesTotal =
        state.isPlainSum() && Arrays.equals(rule.numbers(), new int[] {state.total()});
    return Phrases.capital(
        statesTotal ? rule.name() + " sums to " + state.total() : Phrases.rule(rule));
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

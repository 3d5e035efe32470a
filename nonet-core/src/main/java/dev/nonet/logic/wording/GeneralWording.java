package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.GeneralArgument;
import dev.nonet.logic.evidence.GeneralArgument.Bridge;
import dev.nonet.logic.evidence.GeneralArgument.CutOff;
import dev.nonet.logic.evidence.GeneralArgument.DigitSets;
import dev.nonet.logic.evidence.GeneralArgument.Fillings;
import dev.nonet.logic.evidence.GeneralArgument.NoWayWith;
import dev.nonet.logic.evidence.GeneralArgument.NoWayWithout;
import dev.nonet.logic.evidence.GeneralArgument.OnlyOption;
import dev.nonet.logic.evidence.GeneralArgument.OptionsLeft;
import dev.nonet.logic.evidence.GeneralArgument.QuotaUsedUp;
import dev.nonet.logic.evidence.GeneralArgument.SelfEvident;
import dev.nonet.logic.evidence.GeneralArgument.StillMissing;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.ValueSets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Sentences for the arguments that list ways, and for counts, areas and choices. */
record GeneralWording(DemandWording demand, Phrases phrases, DemandState state) {
  private static final int MOST_OPTIONS_LISTED = 4;

  String tell(GeneralArgument any) {
    if (any instanceof DigitSets argument) {
      return of(argument);
    } else if (any instanceof SelfEvident) {
      return demand.premise() + demand.shortEnding();
    } else if (any instanceof Fillings argument) {
      return demand.longArgument("Here {}", listed(phrases, argument, "can only be"));
    } else if (any instanceof NoWayWith argument) {
      return demand.longArgument(
          "With {} in {}, the candidates of its other cells cannot meet that",
          phrases.oneOf(argument.lost().digits()),
          phrases.allOf(argument.lost().cells()));
    } else if (any instanceof NoWayWithout argument) {
      return demand.longArgument(
          "The candidates of {} cannot meet that without {}",
          phrases.few(argument.cells()),
          phrases.digit(argument.digit()));
    } else if (any instanceof QuotaUsedUp argument) {
      return of(argument);
    } else if (any instanceof StillMissing argument) {
      return of(argument);
    } else if (any instanceof CutOff argument) {
      return demand.longArgument(
          "The area holds {}, and the candidates leave it no path from there to {}",
          phrases.cell(argument.inside()),
          phrases.oneOf(argument.cells()));
    } else if (any instanceof Bridge argument) {
      return demand.longArgument(
          "The area holds {} and {}, and every path left between them passes through {}",
          phrases.cell(argument.from()),
          phrases.cell(argument.to()),
          phrases.cell(argument.through()));
    } else if (any instanceof OptionsLeft argument) {
      return of(argument);
    } else if (any instanceof OnlyOption argument) {
      return of(argument);
    }
    throw new IllegalArgumentException("no case for " + any);
  }

  private String of(DigitSets argument) {
    if (argument.groups().size() > 1) {
      List<String> choices = argument.choices().stream().map(this::byGroup).toList();
      return demand.longArgument(
          "Taking {}, that can only be {}",
          String.join(", then ", argument.groups().stream().map(phrases::allOf).toList()),
          Phrases.list(choices, "or"));
    }
    boolean isWholeRule =
        !state.hasFilledCells()
            && !state.demand().isDerived()
            && !state.demand().isJoint()
            && demand.lead() == null
            && state.demand().cells().length == state.demand().constraint().rule().cells().length
            && (state.demand().isPlainSum() || !state.demand().isSum());
    boolean areNamed = state.demand().isSum() && state.openSum().isPlain();
    CellSet filled = state.demand().cellSet().minus(state.open());
    String because = argument.byRuleAlone() ? ", so" : ". With the candidates left,";
    if (state.demand().constraint() instanceof ValueSets
        && !state.demand().isJoint()
        && !filled.isEmpty()) {
      String beside =
          phrases.allOf(LongStream.of(state.digitsOf(filled)).reduce(0, (a, b) -> a | b));
      because =
          fill(
              ". Beside its {}{},",
              beside,
              argument.byRuleAlone() ? "" : ", and with the candidates left");
    }
    return fill(
        "{}{} {} {}{}",
        demand.premise(),
        because,
        isWholeRule ? "it holds" : areNamed ? "they hold" : phrases.allOf(state.open()) + " hold",
        phrases.oneSetOf(argument.choices().stream().map(it -> it.get(0)).toList()),
        demand.longEnding());
  }

  /** Gives "{1,2}-4-7": the digits of each group. */
  private String byGroup(List<Long> choice) {
    return choice.stream()
        .map(set -> Bits.isSingle(set) ? phrases.allOf(set) : phrases.set(set))
        .collect(Collectors.joining("-"));
  }

  /** Gives "r1c1 and r1c2 can only be 1-2 or 2-4". */
  static String listed(Phrases phrases, Fillings fillings, String verb) {
    List<String> ways = new ArrayList<>();
    for (List<Integer> way : fillings.ways()) {
      ways.add(String.join("-", way.stream().map(phrases::digit).toList()));
    }
    return fill(
        "{} {} {}",
        Phrases.list(fillings.cells().stream().map(phrases::cell).toList(), "and"),
        verb,
        Phrases.list(ways, "or"));
  }

  private String of(QuotaUsedUp argument) {
    QuotaPhrases quotas = new QuotaPhrases(phrases);
    CellSet holders = argument.holders();
    return demand.longArgument(
        "{} allows {}{}",
        quotas.subject(state.demand().constraint()),
        quotas.amount(argument.quota().most(), argument.quota().mask()),
        holders.isEmpty()
            ? ""
            : fill(
                ", and {} {}",
                Phrases.agree(holders, "that is", "those are"),
                phrases.few(holders)));
  }

  private String of(StillMissing argument) {
    QuotaPhrases quotas = new QuotaPhrases(phrases);
    return demand.longArgument(
        "{} needs {}{}, and only {} can supply that",
        quotas.subject(state.demand().constraint()),
        quotas.needs(argument.missing()),
        argument.counted().isEmpty() ? "" : " besides " + phrases.few(argument.counted()),
        phrases.few(argument.suppliers()));
  }

  private String of(OptionsLeft argument) {
    List<OptionsLeft.Option> options = argument.options();
    String cells = phrases.allOf(argument.cells());
    if (options.size() > MOST_OPTIONS_LISTED) {
      return demand.longArgument(
          "With the candidates left, {} {} can hold, and between them they leave {} for {}",
          Integer.toString(options.size()),
          isOr() ? "options" : "combinations of digits",
          phrases.span(
              options.stream().mapToLong(OptionsLeft.Option::left).reduce(0, (a, b) -> a | b)),
          cells);
    }
    List<String> clauses = new ArrayList<>();
    for (OptionsLeft.Option option : options) {
      String where = clauses.isEmpty() ? " for " + cells : "";
      clauses.add(
          fill(
              "{}, which leaves {}{}",
              option(option.index(), true),
              phrases.span(option.left()),
              where));
    }
    return fill("{} {}{}", choice(), String.join("; or ", clauses), demand.longEnding());
  }

  private String of(OnlyOption argument) {
    String chosen = fill("{} {}", choice(), option(argument.index(), false));
    DemandWording part = demand.within(argument.part(), isOr() ? null : chosen);
    return (isOr() ? chosen + ". " : "") + part.tell(argument.argument());
  }

  private boolean isOr() {
    return state.demand().constraint().rule().id().equals("or");
  }

  /** Introduces the options of a choice that can still hold. */
  private String choice() {
    return demand.premise() + ". With the candidates left, that can only be";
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
}

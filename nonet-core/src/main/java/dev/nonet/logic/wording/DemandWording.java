package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.GeneralArgument;
import dev.nonet.logic.evidence.LineArgument;
import dev.nonet.logic.evidence.PairArgument;
import dev.nonet.logic.evidence.SumArgument;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Sum;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says what a demand asks of its open cells, and hands the argument from there to the wording of
 * its family.
 *
 * @param lead what stands in place of the demand, if that is only part of what its rule asks
 * @param so the conclusion as a clause, such as "r1c1 cannot be 5"
 * @param isTerse whether a rule is only named, as the sentence is long enough without its meaning
 */
record DemandWording(
    Phrases phrases, DemandState state, @Nullable String lead, String so, boolean isTerse) {
  private static final int MOST_RULES_NAMED = 2;
  private static final int MOST_CELLS_NAMED = 4;

  /** Gives "the cage at r1c1", or "the sum r1c8 + r1c9 = 7 from row 1". */
  static String name(Phrases phrases, DemandState state) {
    Demand demand = state.demand();
    return demand.isDerived()
        ? fill(
            "the sum {} from {}",
            new SumPhrases(phrases).equation(state),
            source(phrases, demand) + withRules(demand))
        : names(demand.rules());
  }

  private static String withRules(Demand demand) {
    Demand.Derivation from = demand.derivation();
    return from == null || from.houses().isEmpty() ? "" : " and " + briefly(demand.rules());
  }

  static String names(List<Rule> rules) {
    return Phrases.few(rules.stream().map(Rule::name).distinct().toList(), "more");
  }

  /** Names two rules, and counts more by their kind. */
  static String briefly(List<Rule> rules) {
    return rules.size() > MOST_RULES_NAMED
            || rules.stream().map(Rule::name).distinct().count() < rules.size()
        ? Phrases.countedByKind(rules)
        : names(rules);
  }

  private static String source(Phrases phrases, Demand demand) {
    Demand.Derivation from = demand.derivation();
    return from == null || from.houses().isEmpty()
        ? names(demand.rules())
        : phrases.houses(from.houses());
  }

  /** Returns where to look for the demand. */
  String place() {
    Demand.Derivation from = state.demand().derivation();
    return (from == null || from.houses().isEmpty() ? "" : "the sums in ")
        + source(phrases, state.demand());
  }

  /** Returns the lines that spell out a derived sum, if its sentence only counts the rules. */
  List<String> proof() {
    Demand.Derivation from = state.demand().derivation();
    if (from == null || (from.sums().size() <= MOST_RULES_NAMED && !isTerse)) {
      return List.of();
    }
    SumPhrases sums = new SumPhrases(phrases);
    return from.sums().stream()
        .map(sum -> fill("{} gives {}.", Phrases.capital(sum.origin()), sums.equation(sum)))
        .toList();
  }

  DemandWording within(DemandState part, @Nullable String partLead) {
    return new DemandWording(phrases, part, partLead, so, isTerse);
  }

  /** Gives ", so r1c1 cannot be 5." */
  String shortEnding() {
    return ", so " + so + ".";
  }

  /** Gives ". So r1c1 cannot be 5." */
  String longEnding() {
    return ". So " + so + ".";
  }

  /** Gives the premise, then a sentence that ends in the conclusion. */
  String shortArgument(String template, String... parts) {
    return premise() + ". " + fill(template, parts) + shortEnding();
  }

  /** Gives the premise, a sentence, and the conclusion in a sentence of its own. */
  String longArgument(String template, String... parts) {
    return premise() + ". " + fill(template, parts) + longEnding();
  }

  String tell(DemandArgument any) {
    if (any instanceof GeneralArgument argument) {
      return new GeneralWording(this, phrases, state).tell(argument);
    } else if (any instanceof SumArgument argument) {
      return new SumWording(this, phrases, state).tell(argument);
    } else if (any instanceof PairArgument argument) {
      return new PairWording(this, phrases, state).tell(argument);
    } else if (any instanceof LineArgument argument) {
      return new LineWording(this, phrases, state).tell(argument);
    }
    throw new IllegalArgumentException("no case for " + any);
  }

  /** Returns the demand, and what its filled cells leave of a sum, without a full stop. */
  String premise() {
    Demand demand = state.demand();
    Demand.Derivation from = demand.derivation();
    if (from != null) {
      return derivation(from);
    }
    if (demand.isPlainSum() && (lead != null || statesItsTotal())) {
      return plainSum();
    }
    if (lead != null) {
      return lead;
    }
    if (demand.isSum() && state.open().size() <= Demand.FEW) {
      return fill(
          "{} gives {}",
          Phrases.capital(names(demand.rules())),
          new SumPhrases(phrases).equation(state));
    }
    if (demand.constraint() instanceof AnyOf choice && choice.rule().id().equals("or")) {
      return fill(
          "{} asks that at least one of its {} options holds",
          Phrases.capital(choice.rule().name()),
          Integer.toString(choice.options().size()));
    }
    if (demand.rules().size() > 1) {
      return fill("Take {} together", briefly(demand.rules()));
    }
    return isTerse
        ? "Take " + names(demand.rules())
        : Phrases.capital(Phrases.rule(demand.rules().get(0)));
  }

  private String plainSum() {
    String name = Phrases.capital(names(state.demand().rules()));
    String left = Integer.toString(state.openSum().total());
    if (isTerse && lead == null && state.hasFilledCells() && state.open().size() > 2) {
      return fill("{} needs {} more", name, left);
    }
    int total = ((Sum) state.demand().constraint()).total();
    String stated = lead != null ? lead : fill("{} sums to {}", name, Integer.toString(total));
    return state.hasFilledCells()
        ? fill("{}, which leaves {} for {}", stated, left, openCells())
        : stated;
  }

  /** Returns whether all its cells are the rule's, as in a cage or on an X. */
  private boolean statesItsTotal() {
    Rule rule = state.demand().constraint().rule();
    return rule.definition().isEmpty()
        && rule.parts().isEmpty()
        && rule.cells().length == state.demand().cells().length;
  }

  String openCells() {
    return state.open().size() > MOST_CELLS_NAMED ? "its open cells" : phrases.allOf(state.open());
  }

  private String derivation(Demand.Derivation from) {
    String equation = new SumPhrases(phrases).equation(state);
    List<Sum> sums = from.sums();
    String rules =
        isTerse ? Phrases.countedByKind(state.demand().rules()) : briefly(state.demand().rules());
    if (from.houses().isEmpty()) {
      return fill("Together, {} give {}", rules, equation);
    }
    String houses = phrases.houses(from.houses());
    int each = phrases.values().sum();
    if (!from.lessHouses().isEmpty()) {
      return fill(
          "Take {} ({}) from {} ({}). With {}, that leaves {}",
          phrases.houses(from.lessHouses()),
          Integer.toString(each * from.lessHouses().size()),
          houses,
          Integer.toString(each * from.houses().size()),
          rules,
          equation);
    }
    if (isTerse) {
      return fill("{} and {} give {}", Phrases.capital(houses), rules, equation);
    }
    String total =
        fill(
            "{} {} to {}",
            Phrases.capital(houses),
            from.houses().size() == 1 ? "sums" : "sum",
            Integer.toString(each * from.houses().size()));
    return from.added().isEmpty() && sums.stream().allMatch(Sum::isPlain)
        ? fill(
            "{}, and {} to {}, which leaves {}",
            total,
            rules,
            Integer.toString(sums.stream().mapToInt(Sum::total).sum()),
            equation)
        : fill("{}. With {}, that gives {}", total, rules, equation);
  }
}

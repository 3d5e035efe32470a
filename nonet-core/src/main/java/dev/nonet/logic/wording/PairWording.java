package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.PairArgument;
import dev.nonet.logic.evidence.PairArgument.Beside;
import dev.nonet.logic.evidence.PairArgument.Coloring;
import dev.nonet.logic.evidence.PairArgument.NoPartner;
import dev.nonet.logic.evidence.PairArgument.OnePartner;
import dev.nonet.logic.evidence.PairArgument.Rising;
import dev.nonet.logic.evidence.PairArgument.TooFewPartners;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/** Sentences for the arguments from pairs of cells. */
record PairWording(DemandWording demand, Phrases phrases, DemandState state) {

  String tell(PairArgument any) {
    if (any instanceof NoPartner argument) {
      return demand.shortArgument("No digit goes with {}", phrases.oneOf(argument.digits()));
    } else if (any instanceof OnePartner argument) {
      return demand.longArgument(
          "Only one digit can stand beside {}, and two neighbours that see each other cannot both hold it",
          phrases.oneOf(argument.digits()));
    } else if (any instanceof Beside argument) {
      return demand.shortArgument(
          "Here {} {} {}{}",
          phrases.allOf(argument.cells()),
          argument.has() ? "is" : "cannot be",
          phrases.span(argument.digits()),
          argument.differ() ? ", and no digit may repeat" : "");
    } else if (any instanceof TooFewPartners argument) {
      return of(argument);
    } else if (any instanceof Rising argument) {
      return of(argument);
    } else if (any instanceof Coloring argument) {
      return of(argument);
    }
    throw new IllegalArgumentException("no case for " + any);
  }

  private String of(TooFewPartners argument) {
    List<String> cases = new ArrayList<>();
    for (Map.Entry<Integer, Long> few : argument.partners().entrySet()) {
      String leaves =
          cases.isEmpty() ? " in " + phrases.cell(argument.cell()) + " would leave them" : "";
      cases.add(phrases.digit(few.getKey()) + leaves + " only " + phrases.allOf(few.getValue()));
    }
    return demand.longArgument(
        "Here {} see each other, but {}", phrases.allOf(argument.others()), Phrases.clauses(cases));
  }

  private String of(Rising argument) {
    List<String> counts = new ArrayList<>();
    if (!argument.lows().isEmpty()) {
      counts.add("up from " + starts(argument.lows(), Long::lowestOneBit));
    }
    if (!argument.highs().isEmpty()) {
      counts.add("down from " + starts(argument.highs(), Long::highestOneBit));
    }
    return fill(
        "{}. Counting {}, {}.", demand.premise(), String.join(" and ", counts), demand.so());
  }

  private String starts(List<CandidateSet> cells, LongUnaryOperator end) {
    List<String> starts = new ArrayList<>();
    for (CandidateSet cell : cells) {
      starts.add(
          phrases.allOf(end.applyAsLong(cell.digits())) + " in " + phrases.allOf(cell.cells()));
    }
    return Phrases.few(starts, "more");
  }

  private String of(Coloring argument) {
    List<String> names = argument.kinds().names();
    long[] masks = argument.kinds().masks(phrases.values());
    List<String> kinds = new ArrayList<>();
    for (int kind = 0; kind < masks.length; kind++) {
      kinds.add(
          switch (argument.kinds()) {
            case PARITY -> names.get(kind);
            case HALVES, THIRDS -> names.get(kind) + " " + phrases.set(masks[kind]);
            case REMAINDERS -> phrases.set(masks[kind]);
          });
    }
    String pattern =
        state.demand().rules().size() == 1
                && state.demand().constraint().rule().groups().length == 1
            ? fill(
                "Along {}, digits are {} in turn{}",
                DemandWording.names(state.demand().rules()),
                Phrases.list(kinds, "and"),
                masks.length > 2 ? ", in some order" : "")
            : fill(
                "Through {}: either {} {} and {} {}, or the reverse",
                DemandWording.names(state.demand().rules()),
                phrases.allOf(argument.colors().get(0))
                    + Phrases.agree(argument.colors().get(0), " is", " are"),
                kinds.get(0),
                phrases.allOf(argument.colors().get(1)),
                kinds.get(1));
    return fill(
        "{}. Here {}{}", pattern, Phrases.clauses(witnesses(argument, masks)), demand.longEnding());
  }

  private List<String> witnesses(Coloring argument, long[] masks) {
    Map<CellSet, Long> lacked = new LinkedHashMap<>();
    argument.lacking().forEach(it -> lacked.merge(it.cells(), it.digits(), (a, b) -> a | b));
    long ofAKind = LongStream.of(masks).reduce(0, (a, b) -> a | b);
    List<String> clauses = new ArrayList<>();
    for (Map.Entry<CellSet, Long> witness : lacked.entrySet()) {
      int count = witness.getKey().size();
      String cells = phrases.allOf(witness.getKey());
      String kind = phrases.kindOf(witness.getValue(), argument.kinds());
      long left = ofAKind & ~witness.getValue();
      if (count > 1) {
        clauses.add(
            fill(
                "{} see each other and cannot {} be {}", cells, count == 2 ? "both" : "all", kind));
      } else if (LongStream.of(masks).anyMatch(it -> it == left)) {
        clauses.add(cells + " is " + phrases.kindOf(left, argument.kinds()));
      } else {
        clauses.add(cells + " is not " + kind);
      }
    }
    return clauses;
  }
}

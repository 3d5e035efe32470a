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
record PairWording(DemandWording demand, Phrases phrases, DemandState state)
    implements PairArgument.Visitor<String> {

  @Override
  public String visit(NoPartner argument) {
    return fill(
        "{}. No digit goes with {}{}",
        demand.premise(),
        phrases.oneOf(argument.digits()),
        demand.shortEnding());
  }

  @Override
  public String visit(OnePartner argument) {
    return fill(
        "{}. Only one digit can stand beside {}, and two neighbours that see each other cannot both hold it{}",
        demand.premise(),
        phrases.oneOf(argument.digits()),
        demand.longEnding());
  }

  @Override
  public String visit(Beside argument) {
    return fill(
        "{}. Here {} {} {}{}{}",
        demand.premise(),
        phrases.allOf(argument.cells()),
        argument.has() ? "is" : "cannot be",
        phrases.span(argument.digits()),
        argument.differ() ? ", and no digit may repeat" : "",
        demand.shortEnding());
  }

  @Override
  public String visit(TooFewPartners argument) {
    List<String> cases = new ArrayList<>();
    argument
        .partners()
        .forEach(
            (digit, left) ->
                cases.add(
                    fill(
                        "{} {}only {}",
                        phrases.digit(digit),
                        cases.isEmpty()
                            ? "in " + phrases.cell(argument.cell()) + " would leave them "
                            : "",
                        phrases.allOf(left))));
    return fill(
        "{}. Here {} see each other, but {}{}",
        demand.premise(),
        phrases.allOf(argument.others()),
        Phrases.clauses(cases),
        demand.longEnding());
  }

  @Override
  public String visit(Rising argument) {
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
    return Phrases.few(
        cells.stream()
            .map(
                it ->
                    phrases.allOf(end.applyAsLong(it.digits()))
                        + " in "
                        + phrases.allOf(it.cells()))
            .toList(),
        "more");
  }

  @Override
  public String visit(Coloring argument) {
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
    lacked.forEach(
        (cells, digits) -> {
          String left = phrases.kindOf(ofAKind & ~digits, argument.kinds());
          clauses.add(
              cells.size() > 1
                  ? fill(
                      "{} see each other and cannot {} be {}",
                      phrases.allOf(cells),
                      cells.size() == 2 ? "both" : "all",
                      phrases.kindOf(digits, argument.kinds()))
                  : LongStream.of(masks).anyMatch(it -> it == (ofAKind & ~digits))
                      ? fill("{} is {}", phrases.allOf(cells), left)
                      : fill(
                          "{} is not {}",
                          phrases.allOf(cells),
                          phrases.kindOf(digits, argument.kinds())));
        });
    return clauses;
  }
}

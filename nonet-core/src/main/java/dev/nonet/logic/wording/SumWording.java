package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.OpenSum;
import dev.nonet.logic.evidence.SumArgument;
import dev.nonet.logic.evidence.SumArgument.LastCell;
import dev.nonet.logic.evidence.SumArgument.OutOfReach;
import dev.nonet.logic.evidence.SumArgument.Range;
import dev.nonet.logic.evidence.SumArgument.Remainder;
import dev.nonet.logic.evidence.SumArgument.Without;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.List;
import java.util.stream.IntStream;

/** Sentences for the arguments by arithmetic. */
record SumWording(DemandWording demand, Phrases phrases, DemandState state)
    implements SumArgument.Visitor<String> {

  @Override
  public String visit(LastCell argument) {
    String premise = demand.premise();
    String cell = phrases.allOf(state.open());
    String ending =
        state.demand().cells().length == 1 ? cell + " = " + state.openSum().total() : "for " + cell;
    boolean saysItAll = premise.endsWith(" " + ending);
    return premise + (saysItAll ? "." : demand.shortEnding());
  }

  @Override
  public String visit(Range argument) {
    String extremes = new SumPhrases(phrases).extremes(argument.extremes());
    return argument.isAboutTheRest()
        ? fill("{}. Here {}{}", demand.premise(), extremes, demand.shortEnding())
        : fill(
            "{}. Here {}, which leaves {} to spare{}",
            demand.premise(),
            extremes,
            argument.spare() == 0 ? "nothing" : Long.toString(argument.spare()),
            demand.longEnding());
  }

  @Override
  public String visit(Without argument) {
    return fill(
        "{}. That fails without {}, as then {}{}",
        demand.premise(),
        phrases.digit(argument.digit()),
        new SumPhrases(phrases).extremes(argument.range().extremes()),
        demand.longEnding());
  }

  @Override
  public String visit(Remainder argument) {
    OpenSum sum = state.openSum();
    CellSet others = state.open().minus(CellSet.of(argument.cell()));
    if (others.size() == 1) {
      return fill(
          "{}. Here {} is {}{}",
          demand.premise(),
          phrases.allOf(others),
          phrases.span(state.digitsOf(others.first())),
          demand.shortEnding());
    }
    StringBuilder terms = new StringBuilder();
    int sign = 0;
    for (int i = 0; i < sum.cells().length; i++) {
      if (sum.cells()[i] != argument.cell()) {
        terms.append(sign == 0 ? "" : sign * sum.weights()[i] > 0 ? " + " : " - ");
        terms.append(SumPhrases.times(sum.weights()[i])).append(phrases.cell(sum.cells()[i]));
        sign = sign == 0 ? Integer.signum(sum.weights()[i]) : sign;
      }
    }
    return fill(
        "{}. Here {} can only make {}{}",
        demand.premise(),
        terms.toString(),
        SumPhrases.oneOf(argument.totals()),
        demand.shortEnding());
  }

  @Override
  public String visit(OutOfReach argument) {
    CandidateSet lost = argument.lost();
    List<String> rests =
        IntStream.of(Bits.each(lost.digits()))
            .mapToObj(it -> Integer.toString(state.openSum().total() - phrases.values().value(it)))
            .toList();
    return fill(
        "{}. Beside {} in {}, the other cells cannot make {}{}",
        demand.premise(),
        phrases.oneOf(lost.digits()),
        phrases.allOf(lost.cells()),
        Phrases.list(rests, "or"),
        demand.longEnding());
  }
}

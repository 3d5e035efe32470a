package dev.nonet.logic.wording;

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
record SumWording(DemandWording demand, Phrases phrases, DemandState state) {

  String tell(SumArgument any) {
    if (any instanceof LastCell) {
      return lastCell();
    } else if (any instanceof Range argument) {
      return of(argument);
    } else if (any instanceof Without argument) {
      return demand.longArgument(
          "That fails without {}, as then {}",
          phrases.digit(argument.digit()),
          new SumPhrases(phrases).extremes(argument.range().extremes()));
    } else if (any instanceof Remainder argument) {
      return of(argument);
    } else if (any instanceof OutOfReach argument) {
      return of(argument);
    }
    throw new IllegalArgumentException("no case for " + any);
  }

  private String lastCell() {
    String premise = demand.premise();
    String cell = phrases.allOf(state.open());
    String ending =
        state.demand().cells().length == 1 ? cell + " = " + state.openSum().total() : "for " + cell;
    // In a puzzle of letters, a number does not yet say what to write.
    boolean saysItAll =
        premise.endsWith(" " + ending)
            && demand.so().equals(cell + " is " + state.openSum().total());
    return premise + (saysItAll ? "." : demand.shortEnding());
  }

  private String of(Range argument) {
    String extremes = new SumPhrases(phrases).extremes(argument.extremes());
    return argument.isAboutTheRest()
        ? demand.shortArgument("Here {}", extremes)
        : demand.longArgument(
            "Here {}, which leaves {} to spare",
            extremes,
            argument.spare() == 0 ? "nothing" : Long.toString(argument.spare()));
  }

  private String of(Remainder argument) {
    OpenSum sum = state.openSum();
    CellSet others = state.open().minus(CellSet.of(argument.cell()));
    if (others.size() == 1) {
      return demand.shortArgument(
          "Here {} is {}", phrases.allOf(others), phrases.span(state.digitsOf(others.first())));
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
    return demand.shortArgument(
        "Here {} can only make {}", terms.toString(), SumPhrases.oneOf(argument.totals()));
  }

  private String of(OutOfReach argument) {
    CandidateSet lost = argument.lost();
    List<String> rests =
        IntStream.of(Bits.each(lost.digits()))
            .mapToObj(it -> Integer.toString(state.openSum().total() - phrases.values().value(it)))
            .toList();
    return demand.longArgument(
        "Beside {} in {}, the other cells cannot make {}",
        phrases.oneOf(lost.digits()),
        phrases.allOf(lost.cells()),
        Phrases.list(rests, "or"));
  }
}

package dev.nonet.logic.wording;

import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.OpenSum;
import dev.nonet.logic.evidence.SumArgument;
import dev.nonet.model.Bits;
import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pieces of sentences that do arithmetic. */
record SumPhrases(Phrases phrases) {
  private static final int MOST_FILLED_SHOWN = 3;

  /** Gives "r1c2 + r1c3 = r1c1". */
  String equation(Sum sum) {
    return equation(sum, i -> phrases.cell(sum.cells()[i]));
  }

  /** Likewise with the values of filled cells, which are added up if they are many. */
  String equation(DemandState state) {
    Sum sum = (Sum) state.demand().constraint();
    if (sum.cells().length - state.open().size()
        > (state.demand().isDerived() ? MOST_FILLED_SHOWN : Demand.FEW)) {
      OpenSum rest = state.openSum();
      return equation(new Sum(sum.rule(), rest.cells(), rest.weights(), rest.total()));
    }
    return equation(
        sum,
        i ->
            state.open().contains(sum.cells()[i])
                ? phrases.cell(sum.cells()[i])
                : Integer.toString(state.values().firstValue(state.digits()[i])));
  }

  /** The side with more terms comes first, and no number is negative. */
  private static String equation(Sum sum, IntFunction<String> term) {
    int sign = IntStream.of(sum.weights()).map(Integer::signum).sum() < 0 ? -1 : 1;
    StringJoiner left = new StringJoiner(" + ").setEmptyValue("0");
    StringJoiner right = new StringJoiner(" + ").setEmptyValue("0");
    for (int i = 0; i < sum.cells().length; i++) {
      (sign * sum.weights()[i] > 0 ? left : right).add(times(sum.weights()[i]) + term.apply(i));
    }
    if (sum.total() != 0) {
      (sign * sum.total() > 0 ? right : left).add(Integer.toString(Math.abs(sum.total())));
    }
    return left + " = " + right;
  }

  static String times(int weight) {
    return Math.abs(weight) == 1 ? "" : Math.abs(weight) + "*";
  }

  /** Gives "1+2+4". */
  String added(long digits) {
    return IntStream.of(Bits.each(digits))
        .mapToObj(digit -> Integer.toString(phrases.values().value(digit)))
        .collect(Collectors.joining("+"));
  }

  /** Gives "r1c2 and r1c3 are at least 1+2, r2c4 at least 4, and r1c1 at most 9". */
  String extremes(List<SumArgument.Extreme> extremes) {
    List<String> clauses = new ArrayList<>();
    for (SumArgument.Extreme extreme : extremes) {
      String verb = clauses.isEmpty() ? Phrases.agree(extreme.cells(), " is", " are") : "";
      clauses.add(
          phrases.allOf(extreme.cells())
              + verb
              + (extreme.isLeast() ? " at least " : " at most ")
              + added(extreme.digits()));
    }
    return Phrases.clauses(clauses);
  }

  /** Gives "3, 5 or 7 to 12" for ascending numbers. */
  static String oneOf(List<Integer> numbers) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    while (from < numbers.size()) {
      int to = from;
      while (to + 1 < numbers.size() && numbers.get(to + 1) == numbers.get(to) + 1) {
        to++;
      }
      boolean isRun = to - from > 2;
      parts.add(numbers.get(from) + (isRun ? " to " + numbers.get(to) : ""));
      from = isRun ? to + 1 : from + 1;
    }
    return Phrases.list(parts, "or");
  }
}

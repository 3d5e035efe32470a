package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Matching;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.OpenSum;
import dev.nonet.logic.evidence.SumArgument.Extreme;
import dev.nonet.logic.evidence.SumArgument.LastCell;
import dev.nonet.logic.evidence.SumArgument.Range;
import dev.nonet.logic.evidence.SumArgument.Remainder;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The arguments by arithmetic. Each takes a demand that is a sum. */
public final class SumArguments {
  /** Every argument that shows its arithmetic, the plainest first. */
  public static final Arguer ANY =
      ((Arguer) SumArguments::lastCell)
          .or(ListArguments::bySets)
          .or(SumArguments::range)
          .or(SumArguments::remainder)
          .or(ListArguments::byFillings);

  /** More cells than this are too many to add up in every way. */
  private static final int MOST_IN_A_REMAINDER = 3;

  private static final int MOST_GROUPS = 6;
  private static final int EASY_GROUPS = 3;

  private SumArguments() {}

  /** The last open cell takes what is left. */
  public static @Nullable Restriction lastCell(Board board, DemandState state) {
    if (state.open().size() != 1) {
      return null;
    }
    OpenSum sum = state.openSum();
    int digit = state.values().digit(sum.total() / sum.weights()[0]);
    boolean fits = sum.total() % sum.weights()[0] == 0 && digit >= 0 && digit < board.digitCount();
    return fits && board.has(sum.cells()[0], digit)
        ? Restriction.removing(Conclusion.placing(sum.cells()[0], digit), new LastCell())
        : null;
  }

  /** No cell can be further from its extreme than the sum has to spare with all at theirs. */
  public static @Nullable Restriction range(Board board, DemandState state) {
    OpenSum sum = state.openSum();
    List<CellSet> groups = sum.groups(board.rules().peers());
    if (groups.size() > MOST_GROUPS || state.open().size() < 2) {
      return null;
    }
    Restriction found = within(extremes(state, groups, 1), board, state);
    return Restriction.harder(
        found != null ? found : within(extremes(state, groups, -1), board, state),
        2 * Math.max(0, groups.size() - EASY_GROUPS));
  }

  /** Returns the extremes of a sum that cannot be reached, if that is why it cannot be met. */
  public static @Nullable Range outOfRange(Board board, DemandState state) {
    List<CellSet> groups = state.openSum().groups(board.rules().peers());
    for (int direction = 1; direction >= -1 && groups.size() <= MOST_GROUPS; direction -= 2) {
      Range range = extremes(state, groups, direction);
      if (range.spare() < 0
          && range.extremes().stream()
              .allMatch(it -> Bits.count(it.digits()) == it.cells().size())) {
        return range;
      }
    }
    return null;
  }

  /** With a direction of 1 the sum is made as small as can be, and with -1 as large. */
  private static Range extremes(DemandState state, List<CellSet> groups, int direction) {
    OpenSum sum = state.openSum();
    List<Extreme> extremes = new ArrayList<>();
    long spare = (long) direction * sum.total();
    for (CellSet group : groups) {
      long weight = (long) direction * sum.weightOf(group.first());
      long[] candidates = state.digitsOf(group);
      long all = state.values().all();
      long digits =
          weight > 0 ? Matching.least(candidates, all) : Matching.greatest(candidates, all);
      extremes.add(new Extreme(group, digits, weight > 0));
      spare -= weight * sumOf(digits, state.values());
    }
    return new Range(List.copyOf(extremes), spare, false);
  }

  private static @Nullable Restriction within(Range range, Board board, DemandState state) {
    OpenSum sum = state.openSum();
    long spare = range.spare();
    List<CandidateSet> kept = new ArrayList<>();
    for (Extreme extreme : range.extremes()) {
      int weight = sum.weightOf(extreme.cells().first());
      int reach = (int) Math.min(Long.SIZE, spare / Math.abs(weight));
      long digits =
          extreme.isLeast()
              ? Bits.below(Bits.last(extreme.digits()) + reach + 1)
              : ~Bits.below(Bits.first(extreme.digits()) - reach);
      if (spare >= 0 && (board.candidates(extreme.cells()) & ~digits) != 0) {
        kept.add(new CandidateSet(extreme.cells(), digits & state.values().all()));
      }
    }
    // The circle of an arrow comes first, with a sentence of its own.
    for (CandidateSet one : kept) {
      int sign = Integer.signum(sum.weightOf(one.cells().first()));
      boolean isAlone = IntStream.of(sum.weights()).filter(it -> sign * it > 0).count() == 1;
      if (one.cells().size() == 1 && (isAlone || kept.size() == 1)) {
        List<Extreme> rest =
            range.extremes().stream().filter(it -> !it.cells().equals(one.cells())).toList();
        return Restriction.keeping(board, List.of(one), new Range(rest, spare, true));
      }
    }
    return Restriction.keeping(board, kept, range);
  }

  static int sumOf(long digits, ValueRange values) {
    int sum = 0;
    for (int digit : Bits.each(digits)) {
      sum += values.value(digit);
    }
    return sum;
  }

  /** A cell must make up the sum with one of the totals that the others can make. */
  public static @Nullable Restriction remainder(Board board, DemandState state) {
    int others = state.open().size() - 1;
    if (others == 0
        || others > MOST_IN_A_REMAINDER
        || (others > 2 && board.digitCount() > Short.SIZE)) {
      return lastCell(board, state);
    }
    OpenSum sum = state.openSum();
    for (int target = 0; target <= others; target++) {
      Set<Integer> totals = new TreeSet<>();
      addTotals(board, sum, target, 0, sum.digits(), 0, totals);
      long kept = 0;
      for (int digit = 0; digit < board.digitCount(); digit++) {
        int rest = sum.total() - sum.weights()[target] * state.values().value(digit);
        kept |= totals.contains(rest) ? Bits.of(digit) : 0;
      }
      if ((sum.digits()[target] & ~kept) != 0 && kept != 0) {
        int sign = Integer.signum(sum.weights()[target == 0 ? 1 : 0]);
        int cell = sum.cells()[target];
        Remainder argument =
            new Remainder(cell, totals.stream().map(it -> sign * it).sorted().toList());
        return Restriction.harder(
            Restriction.keeping(board, List.of(CandidateSet.of(cell, kept)), argument),
            4 * (others - 1));
      }
    }
    return null;
  }

  private static void addTotals(
      Board board,
      OpenSum sum,
      int skipped,
      int term,
      long[] digits,
      int total,
      Set<Integer> totals) {
    if (term == digits.length) {
      totals.add(total);
    } else if (term == skipped) {
      addTotals(board, sum, skipped, term + 1, digits, total, totals);
    } else {
      for (int digit : Bits.each(digits[term])) {
        long[] left = digits.clone();
        for (int later = term + 1; later < left.length; later++) {
          boolean differs = board.rules().peers().sees(sum.cells()[term], sum.cells()[later]);
          left[later] &= differs ? ~Bits.of(digit) : -1L;
        }
        int more = sum.weights()[term] * board.values().value(digit);
        addTotals(board, sum, skipped, term + 1, left, total + more, totals);
      }
    }
  }
}

package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.demand.QuotaCount;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.GeneralArgument.DigitSets;
import dev.nonet.logic.evidence.GeneralArgument.Fillings;
import dev.nonet.logic.evidence.GeneralArgument.NoWayWithout;
import dev.nonet.logic.evidence.GeneralArgument.SelfEvident;
import dev.nonet.logic.evidence.SumArgument.Range;
import dev.nonet.logic.evidence.SumArgument.Without;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Distinct;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Whether a demand needs a digit in one of some open cells, and why. */
public record NeededDigit(Board board, DemandState state, int digit, CellSet places) {
  private static final int FEW_SETS = 3;

  /** Returns whether it does, as far as its ways, its sets, its range or its quotas show. */
  public boolean holds() {
    if (isStated() || outOfRange() != null) {
      return true;
    }
    List<int[]> ways = ListArguments.ways(board, state);
    if (!ways.isEmpty()) {
      int[] indexes = state.indexesOf(places);
      return ways.stream().allMatch(way -> Bits.has(ListArguments.digitsAt(way, indexes), digit));
    }
    boolean allDiffer = board.rules().peers().allDiffer(state.open().each());
    List<Long> sets =
        allDiffer && isEveryPlace() ? ListArguments.setsIn(board, state, state.open()) : List.of();
    return !sets.isEmpty() && sets.stream().allMatch(set -> Bits.has(set, digit));
  }

  private boolean isEveryPlace() {
    return places.equals(board.cellsWith(state.open(), digit));
  }

  /** Returns whether a quota still lacks the digit, or a group has no digit to spare. */
  private boolean isStated() {
    Constraint constraint = state.demand().constraint();
    if (state.demand().isJoint() || !isEveryPlace()) {
      return false;
    }
    return constraint instanceof Counts counts
        ? counts.quotas().stream()
            .anyMatch(
                it ->
                    it.mask() == Bits.of(digit)
                        && new QuotaCount(counts, state.digits()).missing(it) > 0)
        : constraint instanceof Distinct
            && constraint.cells().length == board.digitCount()
            && IntStream.of(constraint.cells()).noneMatch(cell -> board.digit(cell) == digit);
  }

  private @Nullable Range outOfRange() {
    if (!state.demand().isSum() || state.open().size() > Demand.FEW) {
      return null;
    }
    long[] without = state.digits().clone();
    for (int cell : places.each()) {
      without[state.indexOf(cell)] &= ~Bits.of(digit);
    }
    return SumArguments.outOfRange(
        board, new DemandState(state.demand(), without, state.open(), state.values()));
  }

  /** Returns the plainest reason why it {@link #holds}. */
  public DemandArgument argument() {
    if (isStated()) {
      return new SelfEvident();
    }
    DigitSets sets = ListArguments.sets(board, state);
    boolean setsShow =
        sets != null && sets.choices().stream().allMatch(choice -> shows(sets, choice));
    Range range = isEveryPlace() ? outOfRange() : null;
    if (sets != null && setsShow && (range == null || sets.choices().size() <= FEW_SETS)) {
      return sets;
    }
    if (range != null) {
      return new Without(digit, range);
    }
    Fillings fillings = ListArguments.fillings(state, ListArguments.ways(board, state));
    return fillings != null ? fillings : new NoWayWithout(digit, places);
  }

  private boolean shows(DigitSets sets, List<Long> choice) {
    CellSet elsewhere = board.cellsWith(state.open(), digit).minus(places);
    return IntStream.range(0, choice.size())
        .anyMatch(
            i -> Bits.has(choice.get(i), digit) && !sets.groups().get(i).intersects(elsewhere));
  }
}

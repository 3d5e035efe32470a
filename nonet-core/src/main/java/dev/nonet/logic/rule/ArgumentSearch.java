package dev.nonet.logic.rule;

import dev.nonet.engine.IntList;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.board.RuleDemands;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandArgument.DigitSets;
import dev.nonet.logic.evidence.DemandArgument.DigitsLeft;
import dev.nonet.logic.evidence.DemandArgument.Fillings;
import dev.nonet.logic.evidence.DemandArgument.LastCellOfSum;
import dev.nonet.logic.evidence.DemandArgument.NoWayWithout;
import dev.nonet.logic.evidence.DemandArgument.OtherCellOfPair;
import dev.nonet.logic.evidence.DemandArgument.SelfEvident;
import dev.nonet.logic.evidence.DemandArgument.SumOutOfReach;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.model.Bits;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.constraint.Pair;
import dev.nonet.puzzle.constraint.Sum;
import dev.nonet.puzzle.constraint.ValueSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the plainest {@link DemandArgument} for a step. It keeps nothing of the board that can
 * change, so it may run long after the step was taken.
 */
final class ArgumentSearch {
  /** A longer list is no help in checking a step. */
  private static final int MOST_LISTED = 8;

  private static final int MOST_COUNTED = 400;

  private final RuleDemands rules;

  private final DemandState state;

  ArgumentSearch(Board board, DemandState state) {
    this.rules = board.rules();

    this.state = state;
  }

  /** Returns why the demand leads to this conclusion about its own cells. */
  DemandArgument whyRestricted(Conclusion conclusion) {
    return state.demand().constraint().accept(new ByPrimitive(conclusion));
  }

  /** The argument for a restriction, chosen by the primitive that makes it. */
  private final class ByPrimitive implements Constraint.Visitor<DemandArgument> {
    private final Conclusion conclusion;

    ByPrimitive(Conclusion conclusion) {
      this.conclusion = conclusion;
    }

    @Override
    public DemandArgument visitAllowed(Allowed allowed) {
      return new SelfEvident();
    }

    @Override
    public DemandArgument visitPair(Pair pair) {
      int other = pair.first() == Literal.cell(conclusion.literals()[0]) ? 1 : 0;
      return new OtherCellOfPair(pair.cells()[other], state.digits()[other]);
    }

    @Override
    public DemandArgument visitSum(Sum sum) {
      if (state.isPlainSum() && state.open().size() == 1) {
        boolean isWorkedOut = sum.cells().length > 1 || state.demand().isDerived();
        return conclusion.isPlacement() && isWorkedOut ? new LastCellOfSum() : new SelfEvident();
      }
      return fromTheWays(conclusion);
    }

    @Override
    public DemandArgument visitDistinct(Distinct distinct) {
      return fromTheWays(conclusion);
    }

    @Override
    public DemandArgument visitValueSets(ValueSets sets) {
      return fromTheWays(conclusion);
    }

    @Override
    public DemandArgument visitLine(Line line) {
      return fromTheWays(conclusion);
    }

    @Override
    public DemandArgument visitCounts(Counts counts) {
      return fromTheWays(conclusion);
    }

    @Override
    public DemandArgument visitConnected(Connected connected) {
      return fromTheWays(conclusion);
    }

    @Override
    public DemandArgument visitAnyOf(AnyOf anyOf) {
      return fromTheWays(conclusion);
    }
  }

  /** Returns the argument that suits any demand: its ways, summed up as briefly as will do. */
  private DemandArgument fromTheWays(Conclusion conclusion) {
    if (state.demand().cells().length == 1) {
      return new SelfEvident();
    }
    List<int[]> ways = ways();
    List<Long> sets = digitSets(ways);
    long held = 0;
    for (long set : sets) {
      held |= set;
    }
    if (!sets.isEmpty() && (held & conclusion.digits()) == 0) {
      return holding(sets);
    }
    return isListable(ways) ? fillings(ways) : cellByCell();
  }

  /** Returns why the demand cannot be met without this digit in an open cell. */
  DemandArgument whyNeeded(int digit) {
    List<int[]> ways = ways();
    List<Long> sets = digitSets(ways);
    if (!sets.isEmpty()) {
      return holding(sets);
    }
    return isListable(ways) ? fillings(ways) : new NoWayWithout(digit);
  }

  /** Returns the ways to fill the cells, or none if they are too many to count. */
  private List<int[]> ways() {
    return state.open().size() > state.demand().mostCellsNamed()
        ? List.of()
        : rules.fillings(state.demand(), state.digits(), MOST_COUNTED);
  }

  private static boolean isListable(List<int[]> ways) {
    return !ways.isEmpty() && ways.size() <= MOST_LISTED;
  }

  /** Returns the indexes of the open cells among those of the demand. */
  private int[] openIndexes() {
    int[] cells = state.demand().cells();
    IntList indexes = new IntList();
    for (int i = 0; i < cells.length; i++) {
      if (state.open().contains(cells[i])) {
        indexes.add(i);
      }
    }
    return indexes.toArray();
  }

  /**
   * Returns the sets of digits that the open cells can hold, if they differ and the sets are few.
   */
  private List<Long> digitSets(List<int[]> ways) {
    boolean ignoresOrder = state.isPlainSum() || state.demand().constraint() instanceof ValueSets;
    if (!ignoresOrder || !rules.peers().allDiffer(state.open().each())) {
      return List.of();
    }
    int[] open = openIndexes();
    Set<Long> sets = new LinkedHashSet<>();
    if (ways.isEmpty() && state.isPlainSum()) {
      long candidates = 0;
      for (int i : open) {
        candidates |= state.digits()[i];
      }
      addSetsBySum(sets, 0, candidates, open.length, openTotalOfDigits(open.length));
    }
    for (int[] way : ways) {
      long set = 0;
      for (int i : open) {
        set |= Bits.of(way[i]);
      }
      sets.add(set);
    }
    return sets.size() <= MOST_LISTED ? List.copyOf(sets) : List.of();
  }

  /**
   * Adds each way to extend the chosen digits by {@code count} of the rest, which add up to the
   * total. It stops once there are too many to list.
   */
  private static void addSetsBySum(Set<Long> sets, long chosen, long rest, int count, int total) {
    int[] digits = Bits.each(rest);
    if (sets.size() > MOST_LISTED
        || digits.length < count
        || total < Arrays.stream(digits, 0, count).sum()
        || total > Arrays.stream(digits, digits.length - count, digits.length).sum()) {
      return;
    }
    if (count == 0) {
      sets.add(chosen);
    } else if (digits.length <= Short.SIZE) {
      long later = rest & (rest - 1);
      addSetsBySum(sets, chosen | Bits.of(digits[0]), later, count - 1, total - digits[0]);
      addSetsBySum(sets, chosen, later, count, total);
    }
  }

  private int openTotalOfDigits(int openCount) {
    return state.openTotal() - openCount * state.values().lowest();
  }

  private DigitSets holding(List<Long> sets) {
    Set<Long> bySum = new HashSet<>();
    if (state.isPlainSum()) {
      int count = state.open().size();
      addSetsBySum(bySum, 0, state.values().all(), count, openTotalOfDigits(count));
    }
    return new DigitSets(sets, bySum.size() == sets.size());
  }

  private Fillings fillings(List<int[]> ways) {
    int[] open = openIndexes();
    List<List<Integer>> fillings = new ArrayList<>();
    for (int[] way : ways) {
      fillings.add(select(way, open));
    }
    return new Fillings(select(state.demand().cells(), open), List.copyOf(fillings));
  }

  private static List<Integer> select(int[] items, int[] indexes) {
    List<Integer> selected = new ArrayList<>();
    for (int index : indexes) {
      selected.add(items[index]);
    }
    return List.copyOf(selected);
  }

  /** The last resort: what each open cell loses to a sum, or keeps under any other demand. */
  private DemandArgument cellByCell() {
    List<Integer> cells = IntStream.of(state.demand().cells()).boxed().toList();
    List<CandidateSet> lost =
        state.losses(rules).stream().limit(state.demand().mostCellsNamed()).toList();
    List<CandidateSet> kept = new ArrayList<>();
    for (CandidateSet loss : lost) {
      long before = state.digits()[cells.indexOf(loss.cells().first())];
      kept.add(new CandidateSet(loss.cells(), before & ~loss.digits()));
    }
    return state.isPlainSum() ? new SumOutOfReach(lost) : new DigitsLeft(List.copyOf(kept));
  }
}

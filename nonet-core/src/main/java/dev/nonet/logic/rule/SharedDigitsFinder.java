package dev.nonet.logic.rule;

import dev.nonet.logic.argument.Listings;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.GeneralArgument.DigitSets;
import dev.nonet.logic.evidence.GeneralArgument.Fillings;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.SharedDigits;
import dev.nonet.logic.evidence.SharedDigits.Share;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.ValueSets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A subset in which clues take part. Of some digits, a house has one each. If cells and clues in it
 * need them all, the other cells have none, and if they need most, a further clue has few.
 */
public final class SharedDigitsFinder {
  private static final TechniqueId TECHNIQUE = TechniqueId.SHARED_DIGITS;

  /** Every set of a house's open digits is tried, so they must be few. */
  private static final int MOST_DIGITS = 10;

  /** What two or three cells need can be seen without listing all their sets. */
  private static final int MOST_SETS_OF_FEW_CELLS = 40;

  private static final int MOST_CELLS_OF_A_LINE = 6;

  private final Board board;
  private final DeductionCollector collector;
  private final int house;
  private final CellSet open;
  private final List<Share> clues = new ArrayList<>();
  private final Set<List<Long>> triedInVain = new HashSet<>();

  private SharedDigitsFinder(Board board, int house, DeductionCollector collector) {
    this.board = board;
    this.house = house;
    this.collector = collector;
    open = board.geometry().cells(house, board.openSlots(house));
  }

  /** Searches every house. */
  public static void find(Board board, DeductionCollector collector) {
    List<DemandState> states = RuleLinks.clues(board, collector);
    for (int house = 0;
        house < board.geometry().houseCount() && collector.budget().poll();
        house++) {
      new SharedDigitsFinder(board, house, collector).search(states);
    }
  }

  private void search(List<DemandState> states) {
    long all = board.candidates(open);
    if (Bits.count(all) > MOST_DIGITS) {
      return;
    }
    Set<List<Object>> known = new HashSet<>();
    for (DemandState state : states) {
      addClue(state, known);
    }
    for (long digits = (all - 1) & all;
        digits != 0 && !clues.isEmpty() && collector.mayContinue();
        digits = (digits - 1) & all) {
      tryDigits(
          digits,
          Bits.count(all) == open.size() && 2 * Bits.count(digits) > open.size()
              ? all & ~digits
              : 0);
    }
  }

  private void addClue(DemandState state, Set<List<Object>> known) {
    int size = state.open().countShared(open);
    // What a long line of no simple kind leaves to some of its cells cannot be checked by eye.
    boolean isPlain =
        state.open().size() <= MOST_CELLS_OF_A_LINE
            || state.demand().isSum()
            || state.demand().constraint() instanceof ValueSets;
    if (size > 1 && size < open.size() && isPlain) {
      CellSet cells = state.open().and(open);
      List<Long> sets = Listings.setsIn(board, state, cells);
      int most =
          size <= 3 && !state.demand().isJoint() && state.open().size() <= 4
              ? MOST_SETS_OF_FEW_CELLS
              : Listings.MOST_LISTED;
      if (!sets.isEmpty() && sets.size() <= most && known.add(List.of(cells, Set.copyOf(sets)))) {
        clues.add(new Share(state, cells, sets, 0));
      }
    }
  }

  private void tryDigits(long digits, long others) {
    int size = Bits.count(others == 0 ? digits : others);
    if (rank(size, 0) >= collector.rankToBeat()) {
      return;
    }
    CellSet singles = open.where(cell -> (board.candidates(cell) & ~digits) == 0);
    List<Share> needy = new ArrayList<>();
    int[] most = new int[clues.size()];
    for (int i = 0; i < most.length; i++) {
      Share clue = clues.get(i);
      int least = Long.SIZE;
      for (long set : clue.sets()) {
        least = Math.min(least, Bits.count(set & digits));
        most[i] = Math.max(most[i], Bits.count(set & digits));
      }
      if (least > clue.cells().countShared(singles)) {
        needy.add(new Share(clue.state(), clue.cells(), clue.sets(), least));
      }
    }
    // Those that need the most for their size leave the most room for others.
    needy.sort(
        Comparator.comparingDouble(
            it -> (double) (it.cells().countShared(singles) - it.count()) / it.cells().size()));
    Takers all = new Takers(singles, needy, CellSet.EMPTY);
    if (all.count == Bits.count(digits) && !all.shares.isEmpty()) {
      add(
          Conclusion.removing(board, open.minus(all.cells), digits),
          all.evidence(digits, others, null, null),
          size);
    }
    for (int i = 0; i < most.length; i++) {
      if (most[i] + all.count <= Bits.count(digits)) {
        continue;
      }
      int rivalsAtMost = singles.size() - singles.countShared(clues.get(i).cells());
      for (Share share : needy) {
        rivalsAtMost +=
            share.cells().intersects(clues.get(i).cells())
                ? 0
                : share.count() - share.cells().countShared(singles);
      }
      if (most[i] + rivalsAtMost > Bits.count(digits)) {
        Takers rivals = new Takers(singles, needy, clues.get(i).cells());
        if (most[i] + rivals.count > Bits.count(digits)
            && rank(size, rivals.shares.size()) < collector.rankToBeat()) {
          cap(i, rivals, digits, others);
        }
      }
    }
  }

  /** Cells and clues that do not overlap, and how many of some digits they need between them. */
  private final class Takers {
    private final List<Share> shares = new ArrayList<>();
    private final CellSet singles;
    private final CellSet cells;
    private final int count;

    Takers(CellSet confined, List<Share> needy, CellSet apart) {
      CellSet taken = apart;
      int needed = 0;
      for (Share share : needy) {
        if (!share.cells().intersects(taken)) {
          shares.add(share);
          taken = taken.or(share.cells());
          needed += share.count();
        }
      }
      singles = confined.minus(taken);
      cells = taken.or(singles);
      count = needed + singles.size();
    }

    SharedDigits evidence(
        long digits, long others, @Nullable Share capped, @Nullable DemandArgument listing) {
      return new SharedDigits(
          house, digits, singles, List.copyOf(shares), open.minus(cells), others, capped, listing);
    }
  }

  private void cap(int index, Takers rivals, long digits, long others) {
    Share clue = clues.get(index);
    int most = Bits.count(digits) - rivals.count;
    List<Long> left = clue.sets().stream().filter(set -> Bits.count(set & digits) <= most).toList();
    List<Long> key = Stream.concat(Stream.of((long) index), left.stream()).toList();
    if (left.isEmpty() || left.size() > Listings.MOST_LISTED || triedInVain.contains(key)) {
      return;
    }
    DemandState state = clue.state();
    DemandArgument listing =
        new DigitSets(List.of(clue.cells()), left.stream().map(List::of).toList(), false);
    Conclusion conclusion =
        Conclusion.removing(board, clue.cells(), ~left.stream().reduce(0L, (a, b) -> a | b))
            .and(
                Conclusion.removing(
                    board, open.minus(clue.cells()), left.stream().reduce(-1L, (a, b) -> a & b)));
    if (conclusion.isEmpty()) {
      Fillings fillings =
          Listings.fillings(
              state,
              Listings.ways(board, state).stream()
                  .filter(way -> left.contains(Listings.digitsIn(way, clue.cells(), state)))
                  .toList());
      if (fillings != null) {
        listing = fillings;
        for (CandidateSet kept : Listings.kept(fillings)) {
          conclusion = conclusion.and(Conclusion.removing(board, kept.cells(), ~kept.digits()));
        }
      }
    }
    if (conclusion.isEmpty()) {
      triedInVain.add(key);
    }
    Share capped = new Share(state, clue.cells(), clue.sets(), most);
    add(
        conclusion,
        rivals.evidence(digits, others, capped, listing),
        Bits.count(others == 0 ? digits : others));
  }

  private void add(Conclusion conclusion, SharedDigits evidence, int size) {
    DemandArgument listing = evidence.listing();
    long derived =
        Stream.concat(evidence.shares().stream(), Stream.ofNullable(evidence.capped()))
            .filter(share -> share.state().demand().isDerived() || share.state().demand().isJoint())
            .count();
    collector.add(
        new Deduction(
            TECHNIQUE,
            rank(
                size,
                evidence.shares().size()
                    + 2 * (int) derived
                    + (listing == null ? 0 : Listings.extraRating(listing))),
            conclusion,
            evidence));
  }

  private static long rank(int digits, int clues) {
    return Rank.of(TECHNIQUE.rating() + 2 * (digits - 1) + clues, digits, 0);
  }
}

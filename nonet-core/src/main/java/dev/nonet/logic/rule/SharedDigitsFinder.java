package dev.nonet.logic.rule;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.argument.ListArguments;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.demand.MaskKey;
import dev.nonet.logic.evidence.Conclusion;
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
  private final long[] candidatesBySlot;
  private final List<Clue> clues = new ArrayList<>();
  private final Set<List<Long>> triedInVain = new HashSet<>();
  private boolean hasFound;

  /** A demand's cells in the house, and the sets of digits that they can hold. */
  private static final class Clue {
    final Share share;
    final long slots;
    final long[] sets;

    // Of the digits in hand: how many it takes at least and at most, and how many of the least
    // are not accounted for by its cells that have no other digits.
    int least;
    int most;
    int extra;

    Clue(Share share, long slots) {
      this.share = share;
      this.slots = slots;
      sets = share.sets().stream().mapToLong(Long::longValue).toArray();
    }

    void count(long digits, long singles) {
      int low = Long.SIZE;
      int high = 0;
      for (long set : sets) {
        low = Math.min(low, Bits.count(set & digits));
        high = Math.max(high, Bits.count(set & digits));
      }
      least = low;
      most = high;
      extra = low - Bits.count(slots & singles);
    }

    /** Those that need the most for their size come first: they leave the most room for others. */
    int compareNeed(Clue other) {
      return other.extra * Bits.count(slots) - extra * Bits.count(other.slots);
    }

    Share taking(int count) {
      return new Share(share.state(), share.cells(), share.sets(), count);
    }
  }

  private SharedDigitsFinder(Board board, int house, DeductionCollector collector) {
    this.board = board;
    this.house = house;
    this.collector = collector;
    open = board.geometry().cells(house, board.openSlots(house));
    candidatesBySlot = board.candidatesBySlot(house, new long[board.digitCount()]);
  }

  /** Searches every house. */
  public static void find(Board board, DeductionCollector collector) {
    List<DemandState> states = DemandFinder.clues(board, collector);
    for (int house = 0;
        house < board.geometry().houseCount() && collector.budget().poll();
        house++) {
      new SharedDigitsFinder(board, house, collector).search(states);
    }
  }

  private void search(List<DemandState> states) {
    if (Bits.count(board.candidates(open)) > MOST_DIGITS) {
      return;
    }
    List<DemandState> near = states.stream().filter(this::takesPart).toList();
    CellSet read = near.stream().map(it -> it.demand().cellSet()).reduce(open, CellSet::or);
    MaskKey key = stateOf(read);
    SearchBudget budget = collector.budget();
    Long work = board.rules().workInVain(key);
    if (work != null) {
      budget.spend(work);
      return;
    }
    long before = budget.spent();
    boolean isThorough = collector.rankToBeat() == Rank.WORST;
    tryEachSet(near, collector.wantsChangesIn(read));
    if (isThorough && !hasFound && budget.stop() == null) {
      board.rules().noteWorkInVain(key, budget.spent() - before);
    }
  }

  private boolean takesPart(DemandState state) {
    int size = state.open().countShared(open);
    // What a long line of no simple kind leaves to some of its cells cannot be checked by eye.
    return size > 1
        && size < open.size()
        && (state.open().size() <= MOST_CELLS_OF_A_LINE
            || state.demand().isSum()
            || state.demand().constraint() instanceof ValueSets);
  }

  /** Returns the house, and how the cells stand on which its search depends. */
  private MaskKey stateOf(CellSet cells) {
    long[] states = board.cellStates();
    long[] key = new long[states.length + 1];
    for (int cell : cells.each()) {
      key[cell] = states[cell];
    }
    key[states.length] = house;
    return new MaskKey(key);
  }

  /** An unwanted search is only counted, so that a limit on work ends at the same point. */
  private void tryEachSet(List<DemandState> near, boolean isWanted) {
    Set<List<Object>> known = new HashSet<>();
    for (int i = 0; i < near.size() && (isWanted || clues.isEmpty()); i++) {
      addClue(near.get(i), known);
    }
    long all = board.candidates(open);
    for (long digits = (all - 1) & all;
        digits != 0 && !clues.isEmpty() && collector.mayContinue();
        digits = (digits - 1) & all) {
      boolean areOthersFewer =
          Bits.count(all) == open.size() && 2 * Bits.count(digits) > open.size();
      if (isWanted) {
        tryDigits(digits, areOthersFewer ? all & ~digits : 0);
      }
    }
  }

  private void addClue(DemandState state, Set<List<Object>> known) {
    CellSet cells = state.open().and(open);
    List<Long> sets = ListArguments.setsIn(board, state, cells);
    int most =
        cells.size() <= 3 && !state.demand().isJoint() && state.open().size() <= 4
            ? MOST_SETS_OF_FEW_CELLS
            : ListArguments.MOST_LISTED;
    if (!sets.isEmpty() && sets.size() <= most && known.add(List.of(cells, Set.copyOf(sets)))) {
      clues.add(new Clue(new Share(state, cells, sets, 0), board.geometry().slots(house, cells)));
    }
  }

  /** Takes some digits, and the house's other ones if a sentence would rather count those. */
  private void tryDigits(long digits, long others) {
    int size = Bits.count(others == 0 ? digits : others);
    if (rank(size, 0) >= collector.rankToBeat()) {
      return;
    }
    long singles = board.openSlots(house) & ~Combinations.meeting(candidatesBySlot, ~digits);
    List<Clue> needy = new ArrayList<>();
    for (Clue clue : clues) {
      clue.count(digits, singles);
      if (clue.extra > 0) {
        needy.add(clue);
      }
    }
    needy.sort(Clue::compareNeed);
    int supply = Bits.count(digits);
    Holders all = new Holders(singles, needy, 0);
    if (all.count == supply && !all.shares.isEmpty()) {
      SharedDigits evidence = all.evidence(digits, others, null, null);
      add(Conclusion.removing(board, evidence.rest(), digits), evidence, size);
    }
    for (int i = 0; i < clues.size(); i++) {
      Clue clue = clues.get(i);
      if (clue.most + all.count > supply && clue.most + mostNeeded(singles, needy, clue) > supply) {
        Holders rivals = new Holders(singles, needy, clue.slots);
        if (clue.most + rivals.count > supply
            && rank(size, rivals.shares.size()) < collector.rankToBeat()) {
          cap(i, rivals, digits, others);
        }
      }
    }
  }

  /** Returns a quick bound on what the holders beside a clue need. */
  private static int mostNeeded(long singles, List<Clue> needy, Clue beside) {
    int count = Bits.count(singles & ~beside.slots);
    for (Clue clue : needy) {
      count += (clue.slots & beside.slots) == 0 ? clue.extra : 0;
    }
    return count;
  }

  /** Cells and clues that do not overlap, and how many of some digits they need between them. */
  private final class Holders {
    private final List<Clue> shares = new ArrayList<>();
    private final long singles;
    private long taken;
    private int count;

    /**
     * Chooses the clues greedily, in the order given.
     *
     * @param confined the slots of the cells that have no other digits
     * @param apart the slots to leave out
     */
    Holders(long confined, List<Clue> needy, long apart) {
      taken = apart;
      for (Clue clue : needy) {
        if ((clue.slots & taken) == 0) {
          shares.add(clue);
          taken |= clue.slots;
          count += clue.least;
        }
      }
      singles = confined & ~taken;
      count += Bits.count(singles);
    }

    SharedDigits evidence(
        long digits, long others, @Nullable Share capped, @Nullable DemandArgument listing) {
      List<Share> told = shares.stream().map(clue -> clue.taking(clue.least)).toList();
      CellSet alone = board.geometry().cells(house, singles);
      CellSet rest = open.minus(board.geometry().cells(house, taken | singles));
      return new SharedDigits(house, digits, alone, told, rest, others, capped, listing);
    }
  }

  /** Concludes from how few of the digits its rivals leave to the clue with this index. */
  private void cap(int index, Holders rivals, long digits, long others) {
    Share clue = clues.get(index).taking(Bits.count(digits) - rivals.count);
    int most = clue.count();
    List<Long> left = clue.sets().stream().filter(set -> Bits.count(set & digits) <= most).toList();
    List<Long> key = Stream.concat(Stream.of((long) index), left.stream()).toList();
    if (left.isEmpty() || left.size() > ListArguments.MOST_LISTED || triedInVain.contains(key)) {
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
      int[] indexes = state.indexesOf(clue.cells());
      Fillings fillings =
          ListArguments.fillings(
              state,
              ListArguments.ways(board, state).stream()
                  .filter(way -> left.contains(ListArguments.digitsAt(way, indexes)))
                  .toList());
      if (fillings != null) {
        listing = fillings;
        conclusion = Conclusion.keeping(board, ListArguments.kept(fillings));
      }
    }
    if (conclusion.isEmpty()) {
      triedInVain.add(key);
    } else {
      add(
          conclusion,
          rivals.evidence(digits, others, clue, listing),
          Bits.count(others == 0 ? digits : others));
    }
  }

  private void add(Conclusion conclusion, SharedDigits evidence, int size) {
    if (conclusion.isEmpty()) {
      return;
    }
    hasFound = true;
    DemandArgument listing = evidence.listing();
    long derived =
        evidence.allShares().stream()
            .filter(share -> share.state().demand().isDerived() || share.state().demand().isJoint())
            .count();
    collector.add(
        TECHNIQUE,
        rank(
            size,
            evidence.shares().size()
                + 2 * (int) derived
                + (listing == null ? 0 : ListArguments.extraRating(listing))),
        conclusion,
        evidence);
  }

  private static long rank(int digits, int clues) {
    return Rank.of(TECHNIQUE.rating() + 2 * (digits - 1) + clues, digits, 0);
  }
}

package dev.nonet.logic.rule;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.evidence.Consequence;
import dev.nonet.logic.evidence.Consequence.ByDemand;
import dev.nonet.logic.evidence.Consequence.ByHiddenSingle;
import dev.nonet.logic.evidence.Consequence.ByLocked;
import dev.nonet.logic.evidence.Consequence.ByPeer;
import dev.nonet.logic.evidence.Consequence.Clash;
import dev.nonet.logic.evidence.Consequence.Narrowing;
import dev.nonet.logic.evidence.Consequence.NoPlaceLeft;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.RuleEvidence.RuleContradiction;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows singles and rules from a supposition about one cell, nearest consequences first. */
final class RuleTrial {
  private static final int MOST_LOCKED_PLACES = 5;

  private final Board board;
  private final Geometry geometry;
  private final List<List<WayTable>> cluesOn;
  private final SearchBudget budget;
  private final boolean followsLocks;

  /** What each cell holds or can hold under the supposition. */
  private final long[] digits;

  private final List<Narrowing> trail = new ArrayList<>();
  private final Set<WayTable> waiting = new LinkedHashSet<>();

  /** Digits that are locked in a house or a clue, which wait until nothing plainer follows. */
  private final Deque<Lock> locks = new ArrayDeque<>();

  private @Nullable Consequence impossible;

  private record Lock(int digit, CellSet places, int house, @Nullable DemandState clue) {}

  RuleTrial(Board board, List<List<WayTable>> cluesOn, boolean followsLocks, SearchBudget budget) {
    this.budget = budget;
    this.board = board;
    this.geometry = board.geometry();
    this.cluesOn = cluesOn;
    this.followsLocks = followsLocks;
    digits = new long[board.cellCount()];
    Arrays.setAll(digits, board::possible);
  }

  /**
   * Returns how supposing one of some digits in a cell leads to a contradiction within so many
   * consequences, if it does.
   */
  @Nullable RuleContradiction refute(int cell, long left, int reach) {
    long lost = lost(cell, left);
    if (lost == 0) {
      return null;
    }
    narrow(cell, left);
    followHouses(cell, lost, left);
    int next = 0;
    while (impossible == null && trail.size() < reach) {
      if (next < trail.size()) {
        Narrowing cause = trail.get(next++);
        followHouses(cause.cell(), cause.lost(), cause.left());
      } else if (!waiting.isEmpty() && budget.poll()) {
        WayTable clue = waiting.iterator().next();
        followClue(clue);
        waiting.remove(clue);
      } else if (!locks.isEmpty()) {
        followLock(locks.remove());
      } else {
        break;
      }
    }
    return impossible == null
        ? null
        : new TrialProof(board, cluesOn, cell, left, trail).leadingTo(impossible);
  }

  /** Returns what a cell would lose by keeping only some digits; nothing once the trial is over. */
  private long lost(int cell, long kept) {
    return impossible == null && board.isOpen(cell) ? digits[cell] & ~kept : 0;
  }

  private void narrow(int cell, long left) {
    digits[cell] = left;
    for (WayTable clue : cluesOn.get(cell)) {
      if (Bits.isSingle(left) || !clue.isOnlyDistinct()) {
        waiting.add(clue);
      }
    }
  }

  private void add(Narrowing narrowing) {
    narrow(narrowing.cell(), narrowing.left());
    if (narrowing.left() == 0) {
      impossible = narrowing;
    } else {
      trail.add(narrowing);
    }
  }

  private void followHouses(int narrowed, long lost, long left) {
    if (Bits.count(left) == 1) {
      for (int cell : board.peers().of(narrowed).each()) {
        if (lost(cell, ~left) != 0) {
          add(new ByPeer(cell, left, digits[cell] & ~left, narrowed));
        }
      }
    }
    for (int house : geometry.housesOf(narrowed)) {
      for (long rest = lost & board.needed(house);
          rest != 0 && impossible == null;
          rest &= rest - 1) {
        followPlaces(house, Bits.first(rest));
      }
    }
  }

  private void followPlaces(int house, int digit) {
    long slots = 0;
    int[] cells = geometry.cellsOf(house);
    for (int slot = 0; slot < cells.length; slot++) {
      slots |= ((digits[cells[slot]] >>> digit) & 1) << slot;
    }
    if (slots == 0) {
      impossible = new NoPlaceLeft(house, digit, board.cellsWith(house, digit));
    } else if (Bits.count(slots) == 1) {
      int cell = geometry.cell(house, Bits.first(slots));
      long lost = lost(cell, Bits.of(digit));
      if (lost != 0) {
        add(new ByHiddenSingle(cell, lost, Bits.of(digit), house));
      }
    } else if (followsLocks && Bits.count(slots) <= MOST_LOCKED_PLACES) {
      locks.add(new Lock(digit, geometry.cells(house, slots), house, null));
    }
  }

  private void followClue(WayTable clue) {
    Demand demand = clue.state().demand();
    int[] cells = demand.cells();
    long[] before = new long[cells.length];
    Arrays.setAll(before, i -> digits[cells[i]]);
    long[] supported = clue.supported(before);
    DemandState state = new DemandState(demand, before, clue.state().open(), board.values());
    if (supported[0] == 0) {
      impossible = new Clash(state, state.open(), null);
    }
    long undecided = 0;
    for (int i = 0; i < cells.length; i++) {
      long lost = lost(cells[i], supported[i]);
      if (lost != 0) {
        add(new ByDemand(cells[i], lost, digits[cells[i]] & ~lost, state));
      }
      undecided |= Bits.isSingle(supported[i]) ? 0 : supported[i];
    }
    for (long rest = followsLocks ? undecided : 0; rest != 0; rest &= rest - 1) {
      long digit = Long.lowestOneBit(rest);
      if (clue.needs(Bits.first(rest))) {
        CellSet places = CellSet.of(cells).where(it -> (state.digitsOf(it) & digit) != 0);
        locks.add(new Lock(Bits.first(rest), places, Geometry.NO_HOUSE, state));
      }
    }
  }

  private void followLock(Lock lock) {
    long digit = Bits.of(lock.digit());
    for (int cell : board.rules().peers().seeingAll(lock.places()).each()) {
      if (lost(cell, ~digit) != 0) {
        add(
            new ByLocked(
                cell, digit, digits[cell] & ~digit, lock.places(), lock.house(), lock.clue()));
      }
    }
  }
}

package dev.nonet.logic.rule;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Consequence;
import dev.nonet.logic.evidence.Consequence.ByDemand;
import dev.nonet.logic.evidence.Consequence.ByHiddenSingle;
import dev.nonet.logic.evidence.Consequence.ByPeer;
import dev.nonet.logic.evidence.Consequence.Narrowing;
import dev.nonet.logic.evidence.Consequence.NoPlaceLeft;
import dev.nonet.logic.evidence.RuleEvidence.RuleContradiction;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows singles and rules from one supposed digit, nearest consequences first. */
final class RuleTrial {
  private final Board board;
  private final Geometry geometry;
  private final List<List<Demand>> demandsOn;
  private final SearchBudget budget;

  /** What each cell holds or can hold under the supposition. */
  private final long[] digits;

  private final List<Narrowing> trail = new ArrayList<>();
  private final Set<Demand> waiting = new LinkedHashSet<>();
  private @Nullable Consequence impossible;

  RuleTrial(Board board, List<List<Demand>> demandsOn, SearchBudget budget) {
    this.budget = budget;
    this.board = board;
    this.geometry = board.geometry();
    this.demandsOn = demandsOn;
    digits = new long[board.cellCount()];
    for (int cell = 0; cell < digits.length; cell++) {
      digits[cell] = board.possible(cell);
    }
  }

  /** Returns how the digit leads to a contradiction within so many consequences, if it does. */
  @Nullable RuleContradiction refute(int cell, int digit, int reach) {
    long left = Bits.of(digit);
    long lost = lost(cell, left);
    if (lost == 0) {
      return null;
    }
    narrow(cell, left);
    followHouses(cell, lost, left);
    int next = 0;
    // The supposition itself counts as one.
    while (impossible == null
        && trail.size() + 1 < reach
        && (next < trail.size() || !waiting.isEmpty())) {
      if (next < trail.size()) {
        Narrowing cause = trail.get(next++);
        followHouses(cause.cell(), cause.lost(), cause.left());
      } else if (!budget.poll()) {
        return null;
      } else {
        Demand demand = waiting.iterator().next();
        followDemand(demand);
        waiting.remove(demand);
      }
    }
    return impossible == null
        ? null
        : new RuleContradiction(cell, digit, leadingTo(impossible), impossible);
  }

  /** Returns what a cell would lose by keeping only some digits; nothing once the trial is over. */
  private long lost(int cell, long kept) {
    return impossible == null ? digits[cell] & ~kept : 0;
  }

  private void narrow(int cell, long left) {
    digits[cell] = left;
    waiting.addAll(demandsOn.get(cell));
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
    for (int slot = 0; slot < geometry.length(house); slot++) {
      slots |= Bits.has(digits[geometry.cell(house, slot)], digit) ? Bits.of(slot) : 0;
    }
    if (slots == 0) {
      impossible = new NoPlaceLeft(house, digit);
    } else if (Bits.count(slots) == 1) {
      int cell = geometry.cell(house, Bits.first(slots));
      long lost = lost(cell, Bits.of(digit));
      if (lost != 0) {
        add(new ByHiddenSingle(cell, lost, Bits.of(digit), house));
      }
    }
  }

  private void followDemand(Demand demand) {
    int[] cells = demand.cells();
    long[] before = new long[cells.length];
    for (int i = 0; i < cells.length; i++) {
      before[i] = digits[cells[i]];
    }
    long[] supported = board.rules().supported(demand, before);
    for (int i = 0; i < cells.length; i++) {
      long lost = lost(cells[i], supported[i]);
      if (lost != 0 && board.isOpen(cells[i])) {
        add(new ByDemand(cells[i], lost, digits[cells[i]] & ~lost, demand));
      }
    }
  }

  /** Walks back from the contradiction, keeping each loss on which a kept one depends. */
  private List<Narrowing> leadingTo(Consequence last) {
    long[] wanted = new long[digits.length];
    want(last, wanted);
    List<Narrowing> kept = new ArrayList<>();
    for (int at = trail.size() - 1; at >= 0; at--) {
      Narrowing earlier = trail.get(at);
      if ((wanted[earlier.cell()] & earlier.lost()) != 0) {
        kept.add(earlier);
        want(earlier, wanted);
      }
    }
    Collections.reverse(kept);
    return List.copyOf(kept);
  }

  private void want(Consequence consequence, long[] wanted) {
    CandidateSet causes = consequence.dependsOn(geometry);
    for (int cell : causes.cells().each()) {
      wanted[cell] |= causes.digits();
    }
  }
}

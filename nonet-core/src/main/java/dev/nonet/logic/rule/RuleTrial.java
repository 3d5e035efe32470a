package dev.nonet.logic.rule;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Grounds.Consequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Follows singles and rules from one supposed digit, nearest consequences first. */
final class RuleTrial {
  private final Board board;
  private final Geometry geometry;
  private final List<List<Demand>> demandsOn;
  private final long[] digits;
  private final List<Consequence> trail = new ArrayList<>();
  private final Set<Demand> waiting = new LinkedHashSet<>();
  private boolean refuted;

  RuleTrial(Board board, List<List<Demand>> demandsOn) {
    this.board = board;
    this.geometry = board.geometry();
    this.demandsOn = demandsOn;
    this.digits = board.digits(IntStream.range(0, board.cellCount()).toArray());
  }

  /** Returns the consequences that lead to a contradiction, or none if there is none so near. */
  List<Consequence> refute(int cell, int digit, int reach) {
    narrow(cell, Bits.of(digit), null, Geometry.NO_HOUSE, cell);
    int next = 0;
    while (!refuted && trail.size() < reach && (next < trail.size() || !waiting.isEmpty())) {
      if (next < trail.size()) {
        followHouses(trail.get(next++));
      } else {
        Demand demand = waiting.iterator().next();
        meet(demand);
        waiting.remove(demand);
      }
    }
    return refuted ? needed() : List.of();
  }

  private void narrow(int cell, long kept, @Nullable Demand demand, int house, int source) {
    long lost = digits[cell] & ~kept;
    if (lost != 0 && !refuted) {
      digits[cell] &= kept;
      trail.add(new Consequence(cell, lost, digits[cell], demand, house, source));
      waiting.addAll(demandsOn.get(cell));
      refuted = digits[cell] == 0;
    }
  }

  private void followHouses(Consequence cause) {
    if (Bits.count(cause.left()) == 1) {
      for (int peer : geometry.peers(cause.cell()).each()) {
        narrow(peer, ~cause.left(), null, Geometry.NO_HOUSE, cause.cell());
      }
    }
    for (int house : geometry.housesOf(cause.cell())) {
      for (int digit : Bits.each(cause.lost())) {
        long slots = 0;
        for (int slot = 0; slot < geometry.size(); slot++) {
          slots |= Bits.has(digits[geometry.cell(house, slot)], digit) ? Bits.of(slot) : 0;
        }
        if (slots == 0 && !refuted) {
          trail.add(new Consequence(-1, Bits.of(digit), 0, null, house, -1));
          refuted = true;
        } else if (Bits.count(slots) == 1) {
          narrow(geometry.cell(house, Bits.first(slots)), Bits.of(digit), null, house, -1);
        }
      }
    }
  }

  private void meet(Demand demand) {
    int[] cells = demand.cells();
    long[] supported =
        board
            .rules()
            .supported(demand, Arrays.stream(cells).mapToLong(cell -> digits[cell]).toArray());
    for (int i = 0; i < cells.length; i++) {
      if (board.isOpen(cells[i])) {
        narrow(cells[i], supported[i], demand, Geometry.NO_HOUSE, -1);
      }
    }
  }

  /** Walks back from the contradiction, keeping each loss on which a kept one rests. */
  private List<Consequence> needed() {
    long[] wanted = new long[digits.length];
    List<Consequence> kept = new ArrayList<>();
    for (int at = trail.size() - 1; at > 0; at--) {
      Consequence step = trail.get(at);
      if (step.left() == 0 || (wanted[step.cell()] & step.lost()) != 0) {
        kept.add(step);
        addCauses(step, wanted);
      }
    }
    Collections.reverse(kept);
    return kept;
  }

  private void addCauses(Consequence step, long[] wanted) {
    if (step.demand() != null) {
      Arrays.stream(step.demand().cells()).forEach(cell -> wanted[cell] = -1L);
    } else if (step.house() != Geometry.NO_HOUSE) {
      for (int cell : geometry.cells(step.house()).each()) {
        wanted[cell] |= step.cell() < 0 ? step.lost() : step.left();
      }
    } else {
      wanted[step.source()] = -1L;
      wanted[step.cell()] |= step.left() == 0 ? -1L : 0;
    }
  }
}

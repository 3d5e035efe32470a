package dev.nonet.logic.unique;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Part.Role;
import java.util.function.Supplier;

/** Subsets in which the guardians of a deadly pattern, all in one house, count as a single cell. */
record GuardianSubsets(Board board, int house, CellSet guardians, long extras) {
  /**
   * One guardian holds an extra digit. With {@code size - 1} other cells that makes a naked subset,
   * whose digits the rest of the house loses.
   */
  void naked(int size, Supplier<Deduction> start, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    long others = ~geometry.slots(house, guardians);
    long[] candidates = board.candidatesBySlot(house, new long[board.size()]);
    Combinations.within(
        candidates,
        others,
        size - 1,
        size,
        (slots, digits) -> {
          if (Bits.count(digits) == size && (extras & ~digits) == 0) {
            CellSet rest = geometry.cells(house, board.openSlots(house) & others & ~slots);
            collector.add(
                start
                    .get()
                    .covering(house)
                    .with(Role.SET, geometry.cells(house, slots), digits)
                    .removing(board, rest, digits));
          }
        });
  }

  /**
   * At most one of two guardians holds a digit of the pair. If the pair and some digits that no
   * guardian has, {@code size} in all, fit in only {@code size - 1} other cells, they fill those.
   */
  void hidden(int size, long pair, Supplier<Deduction> start, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    long others = ~geometry.slots(house, guardians);
    long[] places = board.placesByDigit(house, new long[board.size()]);
    long ofPair = others & (places[Bits.first(pair)] | places[Bits.first(pair & (pair - 1))]);
    Combinations.Visitor tryWith =
        (digits, slots) -> {
          if (Bits.count(slots | ofPair) == size - 1) {
            CellSet set = geometry.cells(house, slots | ofPair);
            collector.add(
                start
                    .get()
                    .in(house)
                    .with(Role.SET, set, digits | pair)
                    .removing(board, set, ~(digits | pair)));
          }
        };
    if (size == 2) {
      tryWith.visit(0, 0);
    } else {
      Combinations.within(places, ~(pair | extras), size - 2, size - 1, tryWith);
    }
  }
}

package dev.nonet.logic.unique;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import org.jspecify.annotations.Nullable;

/**
 * The Bivalue Universal Grave. If every open cell had two candidates, and every digit two places in
 * each house, any solution would have a twin made of the other candidates. So one of the extra
 * candidates that keep the board from that state is true.
 */
public final class BivalueGraveFinder implements Finder {
  private static final int LARGEST_SUBSET = 6;

  @Override
  public void find(Board board, DeductionCollector collector) {
    Board grave = board.isUnique() ? withoutExtras(board) : null;
    if (grave == null || !isGrave(grave)) {
      return;
    }
    CellSet guardians = board.cellsWithCount(3, board.size());
    long extras = 0;
    for (int cell : guardians.each()) {
      extras |= board.candidates(cell) & ~grave.candidates(cell);
    }
    if (guardians.size() == 1) {
      collector.add(start(TechniqueId.BUG_1, board, grave).removing(board, guardians, ~extras));
    } else if (guardians.size() > 1) {
      if (Bits.count(extras) == 1) {
        collector.add(
            start(TechniqueId.BUG_2, board, grave)
                .removingAround(board, guardians, Bits.first(extras)));
      }
      for (int house : board.geometry().housesHolding(guardians)) {
        confineDigit(board, grave, house, guardians, extras, collector);
        joinSubset(new GuardianSubsets(board, house, guardians, extras), grave, collector);
      }
    }
  }

  /**
   * An extra shows in a house where its digit has not two places, and only one of them is crowded.
   */
  private static @Nullable Board withoutExtras(Board board) {
    Geometry geometry = board.geometry();
    CellSet crowdedCells = board.cellsWithCount(3, board.size());
    Board grave = board.copy();
    for (int house = 0; house < geometry.houseCount(); house++) {
      long crowded = geometry.slots(house, crowdedCells);
      for (int digit = 0; digit < board.size(); digit++) {
        long places = board.places(house, digit);
        if (places == 0 || Bits.count(places) == 2) {
          continue;
        }
        if ((places & crowded) == 0) {
          return null;
        }
        if (Bits.count(places & crowded) == 1) {
          grave.apply(Literal.off(geometry.cell(house, Bits.first(places & crowded)), digit));
        }
      }
    }
    return grave;
  }

  private static boolean isGrave(Board board) {
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (board.isOpen(cell) && board.count(cell) != 2) {
        return false;
      }
    }
    for (int house = 0; house < board.geometry().houseCount(); house++) {
      for (int digit = 0; digit < board.size(); digit++) {
        long places = board.places(house, digit);
        if (places != 0 && Bits.count(places) != 2) {
          return false;
        }
      }
    }
    return true;
  }

  /** Type 4: of two guardians, one holds a digit confined to them and the other an extra. */
  private static void confineDigit(
      Board board,
      Board grave,
      int house,
      CellSet guardians,
      long extras,
      DeductionCollector collector) {
    int[] cells = guardians.each();
    long shared = board.candidates(cells[0]) & board.candidates(cells[1]) & ~extras;
    if (cells.length == 2 && Bits.count(shared) == 1) {
      Deduction deduction = start(TechniqueId.BUG_4, board, grave).in(house);
      for (int cell : cells) {
        deduction.removing(board, CellSet.of(cell), grave.candidates(cell) & ~shared);
      }
      collector.add(deduction.with(Role.PIVOT, guardians, shared));
    }
  }

  private static void joinSubset(
      GuardianSubsets subsets, Board grave, DeductionCollector collector) {
    for (int size = 2; size <= LARGEST_SUBSET && Bits.count(subsets.extras()) > 1; size++) {
      long rank = Rank.of(TechniqueId.BUG_3.rating() + size - 2, 0, 0);
      subsets.naked(
          size, () -> start(TechniqueId.BUG_3, subsets.board(), grave).ranked(rank), collector);
    }
  }

  private static Deduction start(TechniqueId technique, Board board, Board grave) {
    Deduction deduction = Deduction.by(technique);
    for (int cell : board.cellsWithCount(3, board.size()).each()) {
      long extras = board.candidates(cell) & ~grave.candidates(cell);
      deduction.with(Role.GUARDIAN, CellSet.of(cell), extras);
    }
    return deduction;
  }
}

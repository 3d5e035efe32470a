package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Crossing;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.Tactic;

/**
 * When a house can hold a digit only where it crosses another, the rest of the other loses it. From
 * a box this is pointing; from any other house, claiming.
 *
 * @param direct whether to place the single that this leaves in a third house, in place of
 *     eliminating
 */
public record LockedCandidates(boolean direct) implements Finder {
  @Override
  public void find(Board board, Finds finds) {
    for (Crossing crossing : board.geometry().crossings()) {
      for (int digit = 0; digit < board.size(); digit++) {
        long places = board.places(crossing.base(), digit);
        if ((places & ~crossing.baseSlots()) != 0 || Bits.count(places) < 2) {
          continue;
        }
        long losers = board.places(crossing.cover(), digit) & ~crossing.coverSlots();
        if (losers != 0 && direct) {
          placeWhatIsLeft(board, crossing, digit, finds);
        } else if (losers != 0) {
          CellSet cells = board.geometry().cells(crossing.cover(), losers);
          finds.add(locked(board, crossing, digit).removing(board, cells, Bits.of(digit)));
        }
      }
      if (finds.isSatisfied()) {
        return;
      }
    }
  }

  private void placeWhatIsLeft(Board board, Crossing crossing, int digit, Finds finds) {
    Geometry geometry = board.geometry();
    for (Crossing third : geometry.crossings()) {
      if (third.cover() != crossing.cover()
          || geometry.house(third.base()).kind() != geometry.house(crossing.base()).kind()
          || (third.coverSlots() & crossing.coverSlots()) != 0) {
        continue;
      }
      long places = board.places(third.base(), digit);
      long left = places & ~third.baseSlots();
      if (left != places && Bits.count(left) == 1) {
        int cell = geometry.cell(third.base(), Bits.first(left));
        finds.add(locked(board, crossing, digit).covering(third.base()).placing(cell, digit));
      }
    }
  }

  private Deduction locked(Board board, Crossing crossing, int digit) {
    Tactic pointing = direct ? Tactic.DIRECT_POINTING : Tactic.POINTING;
    Tactic claiming = direct ? Tactic.DIRECT_CLAIMING : Tactic.CLAIMING;
    return Deduction.by(board.geometry().isBox(crossing.base()) ? pointing : claiming)
        .in(crossing.base())
        .covering(crossing.cover())
        .with(Role.PATTERN, board.cellsWith(crossing.base(), digit), Bits.of(digit));
  }
}

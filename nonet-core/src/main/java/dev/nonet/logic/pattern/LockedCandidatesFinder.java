package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Crossing;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;

/**
 * When a house can hold a digit only where it crosses another, the rest of the other loses it. From
 * a box this is pointing; from any other house, claiming.
 *
 * @param direct whether to place the single that this leaves in a third house, in place of
 *     eliminating
 */
public record LockedCandidatesFinder(boolean direct) implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    for (Crossing crossing : board.geometry().crossings()) {
      for (int digit = 0; digit < board.size(); digit++) {
        long places = board.places(crossing.base(), digit);
        if ((places & ~crossing.baseSlots()) != 0 || Bits.count(places) < 2) {
          continue;
        }
        long targets = board.places(crossing.cover(), digit) & ~crossing.coverSlots();
        if (targets != 0 && direct) {
          placeWhatIsLeft(board, crossing, digit, collector);
        } else if (targets != 0) {
          CellSet cells = board.geometry().cells(crossing.cover(), targets);
          collector.add(locked(board, crossing, digit).removing(board, cells, Bits.of(digit)));
        }
      }
      if (collector.isSatisfied()) {
        return;
      }
    }
  }

  private void placeWhatIsLeft(
      Board board, Crossing crossing, int digit, DeductionCollector collector) {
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
        collector.add(locked(board, crossing, digit).covering(third.base()).placing(cell, digit));
      }
    }
  }

  private Deduction locked(Board board, Crossing crossing, int digit) {
    TechniqueId pointing = direct ? TechniqueId.DIRECT_POINTING : TechniqueId.POINTING;
    TechniqueId claiming = direct ? TechniqueId.DIRECT_CLAIMING : TechniqueId.CLAIMING;
    return Deduction.by(board.geometry().isBox(crossing.base()) ? pointing : claiming)
        .in(crossing.base())
        .covering(crossing.cover())
        .with(Role.PATTERN, board.cellsWith(crossing.base(), digit), Bits.of(digit));
  }
}

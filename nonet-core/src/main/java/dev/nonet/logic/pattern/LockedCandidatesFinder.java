package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Crossing;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.BasicEvidence.DirectLockedCandidates;
import dev.nonet.logic.evidence.BasicEvidence.HiddenSingle;
import dev.nonet.logic.evidence.BasicEvidence.LockedCandidates;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;

/**
 * When a house can hold a digit only where it crosses another, the rest of the other loses it. From
 * a box this is pointing; from any other house, claiming.
 *
 * @param direct whether to place the single that this leaves in a third house, instead of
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
          findSingleLeft(board, crossing, digit, collector);
        } else if (targets != 0) {
          CellSet cells = board.geometry().cells(crossing.cover(), targets);
          collector.add(
              new Deduction(
                  technique(board, crossing),
                  Conclusion.removing(board, cells, Bits.of(digit)),
                  locked(board, crossing, digit)));
        }
      }
      if (collector.isSatisfied()) {
        return;
      }
    }
  }

  private void findSingleLeft(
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
        HiddenSingle single = new HiddenSingle(third.base(), cell, digit);
        collector.add(
            new Deduction(
                technique(board, crossing),
                Conclusion.placing(cell, digit),
                new DirectLockedCandidates(locked(board, crossing, digit), single)));
      }
    }
  }

  private TechniqueId technique(Board board, Crossing crossing) {
    if (board.geometry().isBox(crossing.base())) {
      return direct ? TechniqueId.DIRECT_POINTING : TechniqueId.POINTING;
    }
    return direct ? TechniqueId.DIRECT_CLAIMING : TechniqueId.CLAIMING;
  }

  private static LockedCandidates locked(Board board, Crossing crossing, int digit) {
    CellSet places = board.cellsWith(crossing.base(), digit);
    return new LockedCandidates(crossing.base(), crossing.cover(), digit, places);
  }
}

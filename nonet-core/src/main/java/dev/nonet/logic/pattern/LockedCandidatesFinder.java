package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.BasicEvidence.DirectLockedCandidates;
import dev.nonet.logic.evidence.BasicEvidence.HiddenSingle;
import dev.nonet.logic.evidence.BasicEvidence.LockedCandidates;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import dev.nonet.model.Intersection;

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
    for (Intersection intersection : board.geometry().intersections()) {
      for (int digit = 0; digit < board.digitCount(); digit++) {
        long places = board.places(intersection.base(), digit);
        if ((places & ~intersection.baseSlots()) != 0 || Bits.count(places) < 2) {
          continue;
        }
        long targets = board.slotsWith(intersection.cover(), digit) & ~intersection.coverSlots();
        if (targets != 0 && direct) {
          findSingleLeft(board, intersection, digit, collector);
        } else if (targets != 0) {
          CellSet cells = board.geometry().cells(intersection.cover(), targets);
          collector.add(
              technique(board, intersection),
              Conclusion.removing(board, cells, Bits.of(digit)),
              locked(board, intersection, digit));
        }
      }
      if (collector.isSatisfied()) {
        return;
      }
    }
  }

  private void findSingleLeft(
      Board board, Intersection intersection, int digit, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    for (Intersection third : geometry.intersections()) {
      if (third.cover() != intersection.cover()
          || geometry.house(third.base()).kind() != geometry.house(intersection.base()).kind()
          || (third.coverSlots() & intersection.coverSlots()) != 0) {
        continue;
      }
      long places = board.places(third.base(), digit);
      long left = places & ~third.baseSlots();
      if (left != places && Bits.count(left) == 1) {
        int cell = geometry.cell(third.base(), Bits.first(left));
        HiddenSingle single = new HiddenSingle(third.base(), cell, digit);
        collector.add(
            technique(board, intersection),
            Conclusion.placing(cell, digit),
            new DirectLockedCandidates(locked(board, intersection, digit), single));
      }
    }
  }

  private TechniqueId technique(Board board, Intersection intersection) {
    if (board.geometry().isBox(intersection.base())) {
      return direct ? TechniqueId.DIRECT_POINTING : TechniqueId.POINTING;
    }
    return direct ? TechniqueId.DIRECT_CLAIMING : TechniqueId.CLAIMING;
  }

  private static LockedCandidates locked(Board board, Intersection intersection, int digit) {
    CellSet places = board.cellsWith(intersection.base(), digit);
    return new LockedCandidates(intersection.base(), intersection.cover(), digit, places);
  }
}

package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;

/**
 * A pivot sees two pincers, {x,z} and {y,z}. In an XY-Wing the pivot is {x,y}, so a pincer is z; in
 * an XYZ-Wing it is {x,y,z}, so one of the three is z.
 */
public record WingFinder(TechniqueId technique, int pivotCandidates) implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    CellSet pairs = board.cellsWithCount(2, 2);
    for (int pivot = 0; pivot < board.cellCount() && !collector.isSatisfied(); pivot++) {
      if (board.count(pivot) == pivotCandidates) {
        int[] pincers = pairs.and(board.geometry().peers(pivot)).each();
        for (int i = 0; i < pincers.length; i++) {
          for (int j = i + 1; j < pincers.length; j++) {
            tryWing(board, pivot, pincers[i], pincers[j], collector);
          }
        }
      }
    }
  }

  private void tryWing(Board board, int pivot, int left, int right, DeductionCollector collector) {
    long z = board.candidates(left) & board.candidates(right);
    long xy = board.candidates(left) ^ board.candidates(right);
    if (Bits.count(z) != 1 || (board.candidates(pivot) & ~z) != xy) {
      return;
    }
    Geometry geometry = board.geometry();
    CellSet holders = board.cellsWith(CellSet.of(pivot, left, right), Bits.first(z));
    collector.add(
        Deduction.by(technique)
            .with(Role.PIVOT, geometry.only(pivot), board.candidates(pivot))
            .with(Role.PINCER, geometry.only(left), board.candidates(left))
            .with(Role.PINCER, geometry.only(right), board.candidates(right))
            .removingAround(board, holders, Bits.first(z)));
  }
}

package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.SingleDigitEvidence.Fish;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import dev.nonet.model.Orientation;
import java.util.ArrayList;
import java.util.List;

/** What plain and finned fish share. Their lines go by their index in an {@link Orientation}. */
final class FishLines {
  private FishLines() {}

  /** Returns the places of a digit in each base line. */
  static long[] places(Board board, Orientation orientation, int digit) {
    long[] places = new long[orientation.bases().length];
    for (int index = 0; index < places.length; index++) {
      places[index] = board.places(orientation.bases()[index], digit);
    }
    return places;
  }

  /** Returns the fish on these lines: what the bases hold outside the covers are its fins. */
  static Deduction fish(
      TechniqueId technique,
      Board board,
      Orientation orientation,
      int digit,
      long bases,
      long covers) {
    Geometry geometry = board.geometry();
    List<Integer> baseLines = new ArrayList<>();
    List<Integer> coverLines = new ArrayList<>();
    CellSet inBases = CellSet.EMPTY;
    CellSet inCovers = CellSet.EMPTY;
    for (int index : Bits.each(bases)) {
      baseLines.add(orientation.bases()[index]);
      inBases = inBases.or(board.cellsWith(orientation.bases()[index], digit));
    }
    for (int index : Bits.each(covers)) {
      int cover = orientation.covers()[index];
      coverLines.add(cover);
      inCovers = inCovers.or(geometry.cells(cover, board.slotsWith(cover, digit)));
    }
    CellSet fins = inBases.minus(inCovers);
    CellSet targets = inCovers.minus(inBases);
    if (!fins.isEmpty()) {
      targets = targets.and(board.peers().seeingAll(fins));
    }
    Fish fish =
        new Fish(
            digit, List.copyOf(baseLines), List.copyOf(coverLines), inBases.and(inCovers), fins);
    return new Deduction(technique, Conclusion.removing(board, targets, Bits.of(digit)), fish);
  }
}

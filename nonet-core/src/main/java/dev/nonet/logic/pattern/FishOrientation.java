package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.SingleDigitEvidence.Fish;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.List;

/** Whether the base lines of a fish are columns or rows. A base's slots are the cover lines. */
enum FishOrientation {
  COLUMNS,
  ROWS;

  int base(Geometry geometry, int index) {
    return this == ROWS ? geometry.row(index) : geometry.column(index);
  }

  int cover(Geometry geometry, int index) {
    return this == ROWS ? geometry.column(index) : geometry.row(index);
  }

  /** Returns the places of a digit in each base line. */
  long[] places(Board board, int digit) {
    long[] places =
        new long[this == ROWS ? board.geometry().rowCount() : board.geometry().columnCount()];
    for (int index = 0; index < places.length; index++) {
      places[index] = board.places(base(board.geometry(), index), digit);
    }
    return places;
  }

  /** Returns the fish on these lines: what the bases hold outside the covers are its fins. */
  Deduction fish(TechniqueId technique, Board board, int digit, long bases, long covers) {
    Geometry geometry = board.geometry();
    List<Integer> baseLines = new ArrayList<>();
    List<Integer> coverLines = new ArrayList<>();
    CellSet inBases = CellSet.EMPTY;
    CellSet inCovers = CellSet.EMPTY;
    for (int index : Bits.each(bases)) {
      baseLines.add(base(geometry, index));
      inBases = inBases.or(board.cellsWith(base(geometry, index), digit));
    }
    for (int index : Bits.each(covers)) {
      coverLines.add(cover(geometry, index));
      inCovers = inCovers.or(board.cellsWith(cover(geometry, index), digit));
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

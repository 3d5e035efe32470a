package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;

/**
 * The two ways round in which a fish can lie. A slot of a base line is the index of a cover line.
 */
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
    long[] places = new long[board.size()];
    for (int index = 0; index < places.length; index++) {
      places[index] = board.places(base(board.geometry(), index), digit);
    }
    return places;
  }

  /** Returns the fish on these lines: what the bases hold outside the covers are its fins. */
  Deduction fish(TechniqueId technique, Board board, int digit, long bases, long covers) {
    Geometry geometry = board.geometry();
    Deduction fish = Deduction.by(technique);
    CellSet inBases = CellSet.EMPTY;
    CellSet inCovers = CellSet.EMPTY;
    for (int index : Bits.each(bases)) {
      fish.in(base(geometry, index));
      inBases = inBases.or(board.cellsWith(base(geometry, index), digit));
    }
    for (int index : Bits.each(covers)) {
      fish.covering(cover(geometry, index));
      inCovers = inCovers.or(board.cellsWith(cover(geometry, index), digit));
    }
    fish.with(Role.PATTERN, inBases.and(inCovers), Bits.of(digit));
    CellSet fins = inBases.minus(inCovers);
    CellSet targets = inCovers.minus(inBases);
    if (!fins.isEmpty()) {
      fish.with(Role.FIN, fins, Bits.of(digit));
      targets = targets.and(geometry.seeingAll(fins));
    }
    return fish.removing(board, targets, Bits.of(digit));
  }
}

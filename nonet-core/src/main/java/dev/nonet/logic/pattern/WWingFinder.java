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
 * Two cells have only {x,z}, and each sees one end of a conjugate pair of x. They cannot both be x,
 * so one is z.
 */
public final class WWingFinder implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    CellSet bivalue = board.cellsWithCount(2, 2);
    for (int x = 0; x < board.size() && !collector.isSatisfied(); x++) {
      CellSet withX = board.cellsWith(bivalue, x);
      for (ConjugatePair pair : ConjugatePair.of(board, x)) {
        CellSet outside = withX.minus(geometry.cells(pair.house()));
        for (int left : outside.and(geometry.peers(pair.near())).each()) {
          for (int right :
              outside.and(geometry.peers(pair.far())).minus(geometry.peers(left)).each()) {
            if (left < right && board.candidates(left) == board.candidates(right)) {
              collector.add(wing(board, x, pair, CellSet.of(left, right)));
            }
          }
        }
      }
    }
  }

  private static Deduction wing(Board board, int x, ConjugatePair pair, CellSet pincers) {
    long digits = board.candidates(pincers);
    return Deduction.by(TechniqueId.W_WING)
        .in(pair.house())
        .with(Role.PIVOT, CellSet.of(pair.near(), pair.far()), Bits.of(x))
        .with(Role.PINCER, pincers, digits)
        .removingAround(board, pincers, Bits.first(digits & ~Bits.of(x)));
  }
}

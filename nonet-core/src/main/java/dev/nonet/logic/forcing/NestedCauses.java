package dev.nonet.logic.forcing;

import dev.nonet.engine.Ints;
import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.Nested;
import dev.nonet.logic.evidence.Part;

/** Works out which supposed eliminations a deduction needs, when it is found under a premise. */
final class NestedCauses {
  private final Board original;
  private final Board supposed;
  private final Geometry geometry;
  private final Ints eliminations = new Ints();

  private NestedCauses(Board original, Board supposed) {
    this.original = original;
    this.supposed = supposed;
    this.geometry = original.geometry();
  }

  /** Returns the {@link Literal}s that it needs of those that lead from one board to the other. */
  static Ints of(Deduction deduction, Board original, Board supposed) {
    NestedCauses causes = new NestedCauses(original, supposed);
    causes.collect(deduction);
    return causes.eliminations;
  }

  private void collect(Deduction deduction) {
    if (deduction.chains().isEmpty()) {
      collectFromPattern(deduction);
    }
    for (Chain chain : deduction.chains()) {
      for (Inference claim : chain.claims()) {
        if (claim.reason() instanceof Nested nested) {
          collect(nested.deduction());
        } else if (claim.on() && claim.reason() instanceof InHouse inHouse) {
          lostInHouse(inHouse.house(), claim.digit(), CellSet.EMPTY);
        } else if (claim.on() && claim.reason() instanceof InCell) {
          lostInCell(claim.cells().first(), 0);
        }
      }
    }
  }

  /**
   * A pattern confines its digits within its base houses or, having none, its cells to its digits.
   */
  private void collectFromPattern(Deduction deduction) {
    Part body = deduction.parts().get(0);
    if (deduction.bases().isEmpty()) {
      for (int cell : body.cells().each()) {
        lostInCell(cell, body.digits());
      }
    }
    CellSet harmless = body.cells();
    for (int cover : deduction.covers()) {
      harmless = harmless.or(geometry.cells(cover));
    }
    for (int base : deduction.bases()) {
      for (int digit : Bits.each(body.digits())) {
        lostInHouse(base, digit, harmless);
      }
    }
  }

  private void lostInCell(int cell, long harmless) {
    long lost = original.candidates(cell) & ~supposed.candidates(cell) & ~harmless;
    for (long rest = lost; rest != 0; rest &= rest - 1) {
      need(cell, Bits.first(rest));
    }
  }

  private void lostInHouse(int house, int digit, CellSet harmless) {
    long lost = original.places(house, digit) & ~supposed.places(house, digit);
    for (long rest = lost; rest != 0; rest &= rest - 1) {
      int cell = geometry.cell(house, Bits.first(rest));
      if (!harmless.contains(cell)) {
        need(cell, digit);
      }
    }
  }

  private void need(int cell, int digit) {
    if (!eliminations.contains(Literal.off(cell, digit))) {
      eliminations.add(Literal.off(cell, digit));
    }
  }
}

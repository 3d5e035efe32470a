package dev.nonet.logic.forcing;

import dev.nonet.engine.IntList;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.BasicEvidence.HiddenSubset;
import dev.nonet.logic.evidence.BasicEvidence.LockedCandidates;
import dev.nonet.logic.evidence.BasicEvidence.NakedSubset;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.Nested;
import dev.nonet.logic.evidence.SingleDigitEvidence.Fish;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;

/** Works out which supposed eliminations a deduction needs, when it is found under a premise. */
final class NestedCauses {
  private final Board original;
  private final Board supposed;
  private final Geometry geometry;
  private final IntList eliminations = new IntList();

  private NestedCauses(Board original, Board supposed) {
    this.original = original;
    this.supposed = supposed;
    this.geometry = original.geometry();
  }

  /** Returns the {@link Literal}s that it needs of those that lead from one board to the other. */
  static IntList of(Deduction deduction, Board original, Board supposed) {
    NestedCauses causes = new NestedCauses(original, supposed);
    causes.collect(deduction);
    return causes.eliminations;
  }

  private void collect(Deduction deduction) {
    if (deduction.chains().isEmpty()) {
      collectFromPattern(deduction.evidence());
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

  /** Takes one of the patterns that the scale allows inside a forcing chain. */
  private void collectFromPattern(Evidence pattern) {
    if (pattern instanceof LockedCandidates locked) {
      lostInHouse(locked.base(), locked.digit(), geometry.cells(locked.cover()));
    } else if (pattern instanceof NakedSubset naked) {
      for (int cell : naked.set().cells().each()) {
        lostInCell(cell, naked.set().digits());
      }
    } else if (pattern instanceof HiddenSubset hidden) {
      for (int digit : Bits.each(hidden.set().digits())) {
        lostInHouse(hidden.house(), digit, hidden.set().cells());
      }
    } else if (pattern instanceof Fish fish) {
      CellSet covered = CellSet.EMPTY;
      for (int cover : fish.covers()) {
        covered = covered.or(geometry.cells(cover));
      }
      for (int base : fish.bases()) {
        lostInHouse(base, fish.digit(), covered);
      }
    } else {
      throw new IllegalArgumentException("no causes are known for " + pattern);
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

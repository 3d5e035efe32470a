package dev.nonet.logic.evidence;

import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.model.CellSet;
import java.util.List;

/** Evidence for singles, intersections and subsets. */
public sealed interface BasicEvidence extends Evidence {
  /** A full house: the cell is the only open one of the house, which lacks the digit. */
  record LastOpenCell(int house, int cell, int digit) implements BasicEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.bases(List.of(house));
    }
  }

  /** The cell is the only place for the digit in the house. */
  record HiddenSingle(int house, int cell, int digit) implements BasicEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.bases(List.of(house)).blockers(house, digit);
    }
  }

  /** The digit is the only candidate of the cell. */
  record NakedSingle(int cell, int digit) implements BasicEvidence {
    @Override
    public void draw(Diagram diagram) {
      // The placement itself is all there is to see.
    }
  }

  /** The places of the digit in the base house all lie in the cover house. */
  record LockedCandidates(int base, int cover, int digit, CellSet places) implements BasicEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.bases(List.of(base)).covers(List.of(cover)).highlight(Role.PATTERN, places, digit);
    }
  }

  /** What the locked candidates eliminate leaves a single in a third house. */
  record DirectLockedCandidates(LockedCandidates locked, HiddenSingle single)
      implements BasicEvidence {
    @Override
    public void draw(Diagram diagram) {
      locked.draw(diagram);
      diagram.covers(List.of(single.house()));
    }
  }

  /** Some cells of the house have only as many digits between them. */
  record NakedSubset(int house, CandidateSet set) implements BasicEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.covers(List.of(house)).highlight(Role.SET, set);
    }
  }

  /** Some digits fit in only as many cells of the house. */
  record HiddenSubset(int house, CandidateSet set) implements BasicEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.bases(List.of(house)).highlight(Role.SET, set);
    }
  }

  /** What the hidden subset eliminates leaves a single in the same house. */
  record DirectHiddenSubset(HiddenSubset subset, HiddenSingle single) implements BasicEvidence {
    @Override
    public void draw(Diagram diagram) {
      subset.draw(diagram);
    }
  }
}

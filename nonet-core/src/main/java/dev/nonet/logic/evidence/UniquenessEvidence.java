package dev.nonet.logic.evidence;

import dev.nonet.logic.evidence.BasicEvidence.HiddenSubset;
import dev.nonet.logic.evidence.BasicEvidence.NakedSubset;
import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.logic.evidence.UniquenessThreat.BivalueGrave;
import dev.nonet.logic.evidence.UniquenessThreat.DeadlyPattern;
import dev.nonet.model.CellSet;
import java.util.List;

/** Evidence for rectangles, loops and BUGs: a {@link UniquenessThreat}, and what averts it. */
public sealed interface UniquenessEvidence extends Evidence {
  /** Returns what would allow a second solution. */
  UniquenessThreat threat();

  @Override
  default void draw(Diagram diagram) {
    threat().draw(diagram);
  }

  /** Type 1 of rectangles and loops: the only guardian loses both digits of the pair. */
  record OneGuardian(DeadlyPattern threat) implements UniquenessEvidence {}

  /** Type 1 of BUGs: the only guardian keeps nothing but its extras. */
  record BugPlusOne(BivalueGrave threat) implements UniquenessEvidence {}

  /** Type 1 of avoidable rectangles: three corners are already filled from the pair. */
  record LastCorner(DeadlyPattern threat) implements UniquenessEvidence {}

  /** Types 2 and 5: several guardians have the same extra digit, so one of them holds it. */
  record OneExtraDigit(UniquenessThreat threat, int digit) implements UniquenessEvidence {}

  /** Type 3: the guardians act as one more cell of a naked subset, which lacks one. */
  record GuardiansInNakedSubset(UniquenessThreat threat, NakedSubset subset)
      implements UniquenessEvidence {
    @Override
    public void draw(Diagram diagram) {
      threat.draw(diagram);
      subset.draw(diagram);
    }
  }

  /** Type 3: the guardians act as one more cell of a hidden subset that includes the pair. */
  record GuardiansInHiddenSubset(DeadlyPattern threat, HiddenSubset subset)
      implements UniquenessEvidence {
    @Override
    public void draw(Diagram diagram) {
      threat.draw(diagram);
      subset.draw(diagram);
    }
  }

  /** In these houses, the digit fits only in these places. */
  record Confinement(List<Integer> houses, int digit, CellSet places) {}

  /** Evidence that also needs a digit to be confined. */
  sealed interface WithConfinement extends UniquenessEvidence {
    /** Returns where that digit fits. */
    Confinement confined();

    @Override
    default void draw(Diagram diagram) {
      threat().draw(diagram);
      diagram
          .bases(confined().houses())
          .highlight(Role.PIVOT, confined().places(), confined().digit());
    }
  }

  /** Type 4: one of two guardians holds a digit that is no extra, so the other holds an extra. */
  record ConfinedToGuardians(UniquenessThreat threat, Confinement confined)
      implements WithConfinement {}

  /** Type 6: a digit of the pair forms an X-Wing on a rectangle whose guardians are opposite. */
  record RectangleXWing(DeadlyPattern threat, Confinement confined) implements WithConfinement {}

  /** One digit of the pair is confined to the rectangle in the row and column of a corner. */
  record HiddenRectangle(DeadlyPattern threat, Confinement confined, int corner, int otherDigit)
      implements WithConfinement {}
}

package dev.nonet.logic.evidence;

import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.model.CellSet;
import java.util.List;

/** Evidence for wings: one of a few cells, the pincers, holds the digit z. */
public sealed interface WingEvidence extends Evidence {
  /**
   * An XY-Wing or XYZ-Wing: each digit of the pivot, other than z, leaves one pincer only z.
   *
   * @param holders the cells of the wing that have z
   */
  record Wing(CandidateSet pivot, List<CandidateSet> pincers, int z, CellSet holders)
      implements WingEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.highlight(Role.PIVOT, pivot);
      for (CandidateSet pincer : pincers) {
        diagram.highlight(Role.PINCER, pincer);
      }
    }
  }

  /** Two pincers have only x and z, and each sees one end of a conjugate pair of x. */
  record WWing(CandidateSet pincers, int x, int z, ConjugatePair pair) implements WingEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram
          .bases(List.of(pair.house()))
          .highlight(Role.PIVOT, pair.cells(), x)
          .highlight(Role.PINCER, pincers);
    }
  }
}

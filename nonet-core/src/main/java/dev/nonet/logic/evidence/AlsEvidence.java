package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Diagram.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evidence that counts cells against digits: almost locked sets, Sue de Coq, aligned exclusion. */
public sealed interface AlsEvidence extends Evidence {
  /**
   * At most one of two almost locked sets holds x, their restricted common digit.
   *
   * @param zDigits the other common digits that are eliminated somewhere
   */
  record AlsXz(CandidateSet one, CandidateSet other, int x, long zDigits) implements AlsEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram
          .highlight(Role.SET, one)
          .highlight(Role.SET, other)
          .highlight(Role.PIVOT, one.cells().or(other.cells()), x);
    }
  }

  /** Two almost locked sets have two restricted common digits, so both are locked. */
  record DoublyLinkedAls(CandidateSet one, CandidateSet other, long restricted)
      implements AlsEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram
          .highlight(Role.SET, one)
          .highlight(Role.SET, other)
          .highlight(Role.PIVOT, new CandidateSet(one.cells().or(other.cells()), restricted));
    }
  }

  /** The almost locked set that is locked if the stem of a death blossom takes this digit. */
  record Petal(int stemDigit, CandidateSet set) {}

  /** Each candidate of the stem has a petal, and every petal has z. */
  record DeathBlossom(CandidateSet stem, List<Petal> petals, int z) implements AlsEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.highlight(Role.PIVOT, stem);
      for (Petal petal : petals) {
        diagram.highlight(Role.SET, petal.set());
      }
    }
  }

  /** The cells that one of the two houses adds to the core of a Sue de Coq. */
  record Side(int house, CandidateSet set) {}

  /** A core where two houses cross, with a side in each, has as many cells as digits for them. */
  record SueDeCoq(CandidateSet core, Side one, Side other) implements AlsEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram
          .covers(List.of(one.house(), other.house()))
          .highlight(Role.PIVOT, core)
          .highlight(Role.SET, one.set())
          .highlight(Role.SET, other.set());
    }
  }

  /**
   * Digits that the base cells of an aligned exclusion cannot take together.
   *
   * @param choices those digits in their cells, as {@link Literal}s
   * @param emptied the excluder that they leave no digit, or null if they clash with each other
   */
  record Excluded(List<Integer> choices, @Nullable CandidateSet emptied) {}

  /**
   * Every way to fill the base cells with an eliminated candidate is excluded.
   *
   * @param excluders cells that see the whole base
   * @param excluded those ways; one that fails for two eliminations is listed for each
   */
  record AlignedExclusion(
      List<CandidateSet> base, List<CandidateSet> excluders, List<Excluded> excluded)
      implements AlsEvidence {
    @Override
    public void draw(Diagram diagram) {
      for (CandidateSet excluder : excluders) {
        diagram.highlight(Role.SET, excluder);
      }
      for (CandidateSet cell : base) {
        diagram.highlight(Role.PIVOT, cell);
      }
    }
  }
}

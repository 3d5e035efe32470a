package dev.nonet.logic.evidence;

import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.List;

/** What {@link Evidence} draws itself on. Each method returns the diagram, for the next call. */
public interface Diagram {
  /** What candidates do in a pattern. A constant's name gives its public id. */
  enum Role {
    /** The body of the pattern. */
    PATTERN,
    /** Candidates that keep a fish from being a plain one. */
    FIN,
    /** The cell or link on whose value the argument splits. */
    PIVOT,
    /** An end of the pattern; one of the ends is true. */
    PINCER,
    /** Candidates of which one must be true, or the puzzle would have two solutions. */
    GUARDIAN,
    /** A locked or almost locked set. */
    SET,
    /** Candidates that are all true or all false. */
    COLOR,
    /** Candidates that are true exactly when those of the color before them are false. */
    OPPOSITE_COLOR,
    /** A filled cell that keeps its digit out of cells of a house. */
    BLOCKER,
    /** What a chain or a trial supposes. */
    PREMISE
  }

  /** Marks houses in which the pattern is found. */
  Diagram bases(List<Integer> houses);

  /** Marks houses on which the pattern acts. */
  Diagram covers(List<Integer> houses);

  /** Highlights those of the candidates that are on the board. */
  Diagram highlight(Role role, CandidateSet candidates);

  /** Highlights a digit in those of the cells that have it. */
  default Diagram highlight(Role role, CellSet cells, int digit) {
    return highlight(role, new CandidateSet(cells, Bits.of(digit)));
  }

  /** Highlights the filled cells, if any, that keep a digit out of the open cells of a house. */
  Diagram blockers(int house, int digit);

  /** Draws chains, with an arrow from each cause to its effect. */
  Diagram chains(List<Chain> chains);

  /**
   * Draws an arrow to candidates of which one is then true, or all are false, unless an end is
   * empty.
   */
  Diagram arrow(List<CandidateSet> from, List<CandidateSet> to, boolean makesTrue);
}

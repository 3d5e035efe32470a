package dev.nonet.logic.forcing;

import dev.nonet.logic.board.CandidateGraph;
import dev.nonet.logic.board.Literal;

/**
 * A {@link Literal} in the dense numbering of a {@link CandidateGraph}, so that tables and sets of
 * them are small.
 *
 * <pre>
 *   bit  18 ........ 1   0
 *        candidate       on
 * </pre>
 */
final class DenseLiteral {
  private DenseLiteral() {}

  static int on(int candidate) {
    return candidate << 1 | 1;
  }

  static int off(int candidate) {
    return candidate << 1;
  }

  static int not(int claim) {
    return claim ^ 1;
  }

  static boolean isOn(int claim) {
    return (claim & 1) != 0;
  }

  static int candidate(int claim) {
    return claim >>> 1;
  }

  static int literal(int claim, CandidateGraph graph) {
    int elimination = graph.elimination(candidate(claim));
    return isOn(claim) ? Literal.not(elimination) : elimination;
  }

  /** Returns the length of an array that has an element for every claim. */
  static int limit(CandidateGraph graph) {
    return off(graph.candidateCount());
  }
}

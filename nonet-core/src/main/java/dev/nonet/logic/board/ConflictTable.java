package dev.nonet.logic.board;

import dev.nonet.model.Bits;

/**
 * Which candidates exclude each other through a chain of the links that a board already has. It
 * tells in microseconds where a search for such chains would be in vain, which is nearly everywhere
 * on a hard board.
 *
 * <p>The members of a constraint conflict. If two candidates are a constraint's only members, one
 * is true, so whatever conflicts with the first conflicts with whatever conflicts with the second.
 * Taking each such strong link once gives all chains, as in Warshall's transitive closure.
 *
 * <pre>
 *   rows[a * words + b / 64]   bit b % 64: if candidate a is true, then b is false
 * </pre>
 */
public final class ConflictTable {
  /** The table grows with the square of this. For a larger board it rules nothing out. */
  private static final int MOST_CANDIDATES = 2048;

  private final CandidateGraph graph;
  private final int words;
  private final long[] rows;

  /** Works out the conflicts of all candidates. */
  ConflictTable(CandidateGraph graph) {
    this.graph = graph;
    int candidates = graph.candidateCount();
    words = candidates <= MOST_CANDIDATES ? candidates / Long.SIZE + 1 : 0;
    rows = new long[candidates * words];
    if (words == 0) {
      return;
    }
    addWeakLinks();
    for (int constraint = 0; constraint < graph.constraintCount(); constraint++) {
      int[] members = graph.members(constraint);
      if (members.length == 2 && graph.isNeeded(constraint)) {
        addStrongLink(members[0], members[1]);
      }
    }
  }

  private void addWeakLinks() {
    long[] members = new long[graph.constraintCount() * words];
    for (int candidate = 0; candidate < graph.candidateCount(); candidate++) {
      for (int constraint : graph.constraintsOf(candidate)) {
        members[constraint * words + (candidate >>> 6)] |= 1L << candidate;
      }
    }
    for (int candidate = 0; candidate < graph.candidateCount(); candidate++) {
      for (int constraint : graph.constraintsOf(candidate)) {
        for (int word = 0; word < words; word++) {
          rows[candidate * words + word] |= members[constraint * words + word];
        }
      }
      rows[candidate * words + (candidate >>> 6)] &= ~(1L << candidate);
    }
  }

  private void addStrongLink(int one, int other) {
    // A chain may cross the link, turn round at an end that conflicts with itself, and cross again.
    if (refutesItself(one)) {
      inherit(one, other);
    }
    if (refutesItself(other)) {
      inherit(other, one);
    }
    crossLink(one, other);
    crossLink(other, one);
  }

  /** Whatever turns one end of a strong link off turns the other on. */
  private void crossLink(int off, int on) {
    for (int word = 0; word < words; word++) {
      for (long rest = rows[off * words + word]; rest != 0; rest &= rest - 1) {
        inherit(word * Long.SIZE + Bits.first(rest), on);
      }
    }
  }

  private void inherit(int candidate, int implied) {
    for (int word = 0; word < words; word++) {
      rows[candidate * words + word] |= rows[implied * words + word];
    }
  }

  private boolean refutesItself(int candidate) {
    return Bits.has(rows[candidate * words + (candidate >>> 6)], candidate);
  }

  /** Returns false only if no chain leads from a candidate to its own elimination. */
  public boolean mayRefute(int candidate) {
    return words == 0 || refutesItself(candidate);
  }

  /** Returns false only if no candidate is eliminated by chains from all of a constraint's. */
  public boolean mayForce(int constraint) {
    for (int word = 0; word < words; word++) {
      long common = -1L;
      for (int member : graph.members(constraint)) {
        common &= rows[member * words + word];
      }
      if (common != 0) {
        return true;
      }
    }
    return words == 0;
  }
}

package dev.nonet.logic.forcing;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CandidateGraph;
import dev.nonet.logic.board.ConflictTable;
import dev.nonet.logic.chain.NiceLoopFinder;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import java.util.BitSet;

/** The scale's chains without branches, searched for only where one may start. */
public record ScaleChains() implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    BitSet starts = starts(board.graph());
    for (NiceLoopFinder loops : NiceLoopFinder.ON_THE_SCALE) {
      loops.findFrom(starts, board, collector);
    }
  }

  /**
   * A loop that eliminates its start leads from there to that elimination. Any other has a strong
   * link at its start, and something conflicts with both ends of that link: what the loop
   * eliminates, or displaces by a placement.
   */
  private static BitSet starts(CandidateGraph graph) {
    ConflictTable conflicts = graph.conflicts();
    BitSet starts = new BitSet();
    for (int candidate = 0; candidate < graph.candidateCount(); candidate++) {
      if (conflicts.mayRefute(candidate)) {
        starts.set(candidate);
      }
    }
    // If nothing refutes itself, nothing conflicts with both ends of a strong link either.
    for (int link = 0; link < graph.constraintCount() && !starts.isEmpty(); link++) {
      int[] ends = graph.members(link);
      if (ends.length == 2 && conflicts.mayForce(link)) {
        starts.set(ends[0]);
        starts.set(ends[1]);
      }
    }
    return starts;
  }
}

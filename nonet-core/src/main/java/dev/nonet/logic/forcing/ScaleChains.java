package dev.nonet.logic.forcing;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CandidateGraph;
import dev.nonet.logic.board.ConflictTable;
import dev.nonet.logic.chain.NiceLoopFinder;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;

/**
 * The scale's chains without branches, searched for only if there may be one. Whatever such a chain
 * eliminates, or displaces by a placement, leads along that chain to its own elimination.
 */
public record ScaleChains() implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    CandidateGraph graph = new CandidateGraph(board);
    ConflictTable conflicts = new ConflictTable(graph);
    for (int candidate = 0; candidate < graph.candidateCount(); candidate++) {
      if (conflicts.mayRefute(candidate)) {
        NiceLoopFinder.ON_THE_SCALE.find(board, collector);
        return;
      }
    }
  }
}

package dev.nonet.logic.chain;

import dev.nonet.engine.IntList;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.ChainEvidence.AlternatingChain;
import dev.nonet.logic.evidence.ChainEvidence.RemotePair;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InSet;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.List;

/**
 * A chain that starts and ends with a strong link: if its first node is false, its last is true. So
 * whatever conflicts with both ends is false.
 */
public record AlternatingChainFinder(
    TechniqueId technique, LinkTypes links, int fewestStrong, int mostStrong) implements Finder {
  /** The scale counts two more claims: the eliminated candidate, at each end of the chain. */
  private static final int REFUTED_ENDS = 2;

  private static final int LARGEST_TIE = 255;

  @Override
  public void find(Board board, DeductionCollector collector) {
    LinkGraph graph = new LinkGraph(board, links, collector);
    ChainNodes nodes = graph.nodes();
    ChainSearch search = new ChainSearch(graph);
    NodeSet conflicts = new NodeSet(graph);
    for (int start = 0; start < nodes.count() && collector.mayContinue(); start++) {
      int worthwhile =
          Rank.longestChainWithin(collector.rankToBeat(), technique.rating()) - REFUTED_ENDS;
      IntList ends = search.explore(start, false, Math.min(2 * mostStrong, worthwhile));
      conflicts.setTo(graph.weak(start));
      for (int i = 0; i < ends.size(); i++) {
        int end = ends.get(i);
        boolean endsAgree = links.inHouses || nodes.digit(start) == nodes.digit(end);
        // A chain read backwards is the same chain.
        boolean isNew = end > start || (end == start && nodes.isGroup(end));
        if (isNew && endsAgree && search.claimsTo(end) >= 2 * fewestStrong) {
          tryChain(board, graph, search, end, conflicts, collector);
        }
      }
    }
  }

  private void tryChain(
      Board board,
      LinkGraph graph,
      ChainSearch search,
      int end,
      NodeSet conflicts,
      DeductionCollector collector) {
    ChainNodes nodes = graph.nodes();
    int complexity = search.claimsTo(end) + REFUTED_ENDS;
    IntList targets = null;
    boolean improves = false;
    for (int node : graph.weak(end)) {
      if (conflicts.contains(node) && !nodes.isGroup(node)) {
        int elimination = nodes.elimination(node);
        targets = targets == null ? new IntList() : targets;
        targets.add(elimination);
        improves |=
            Rank.ofChain(technique.rating(), complexity, 0) < collector.rankToBeat(elimination);
      }
    }
    if (targets == null || !improves) {
      return;
    }
    int[] path = search.pathTo(end);
    Chain chain = graph.chain(path, false);
    if (ChainSearch.isSimple(path) && links.areNeededBy(chain) && !onlyRestatesAGroup(chain)) {
      long rank =
          Rank.ofChain(technique.rating(), complexity, Math.min(LARGEST_TIE, cellsIn(chain)));
      Conclusion cleared = Conclusion.of(targets);
      collector.add(
          links == LinkTypes.SAME_PAIR
              ? remotePair(board, rank, cleared, chain)
              : new Deduction(technique, rank, cleared, new AlternatingChain(chain)));
    }
  }

  /** Read from the other digit of the pair, the same cells make a second chain. */
  private Deduction remotePair(Board board, long rank, Conclusion byFirstDigit, Chain chain) {
    List<Integer> cells = new ArrayList<>();
    for (Inference claim : chain.claims()) {
      if (claim.on()) {
        cells.add(claim.cells().first());
      }
    }
    CellSet ends = chain.premise().cells().or(chain.end().cells());
    long pair = board.candidates(ends);
    Conclusion byBoth = Conclusion.removing(board, board.peers().seeingAll(ends), pair);
    return new Deduction(
        technique, rank, byFirstDigit.and(byBoth), new RemotePair(chain, List.copyOf(cells), pair));
  }

  /** Without sets, a chain whose ends overlap shows no more than that a group is true. */
  private boolean onlyRestatesAGroup(Chain chain) {
    CellSet first = chain.premise().cells();
    CellSet last = chain.end().cells();
    return !links.inSets
        && chain.premise().digit() == chain.end().digit()
        && first.intersects(last)
        && !first.equals(last);
  }

  private static int cellsIn(Chain chain) {
    int cells = 0;
    for (Inference claim : chain.claims()) {
      cells += (claim.reason() instanceof InSet set ? set.cells() : claim.cells()).size();
    }
    return cells;
  }
}

package dev.nonet.logic.chain;

import dev.nonet.engine.IntList;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.ChainEvidence.ContinuousLoop;
import dev.nonet.logic.evidence.ChainEvidence.DiscontinuousLoop;
import dev.nonet.logic.evidence.ChainEvidence.OneChain;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Chains that come back to the candidate where they began.
 *
 * <p>A continuous loop confirms its premise, and can be read backwards too. Either all its "on"
 * nodes are true or all its "off" nodes are, so whatever conflicts with one of each is false.
 *
 * <p>A discontinuous loop contradicts its premise, so the opposite is true.
 *
 * @param continuous the technique for continuous loops, or null to leave them out
 * @param discontinuous likewise for discontinuous loops
 * @param asOnTheScale whether a continuous loop eliminates only outside its own cells, and may pass
 *     a candidate both on and off
 */
public record NiceLoopFinder(
    LinkTypes links,
    @Nullable TechniqueId continuous,
    @Nullable TechniqueId discontinuous,
    boolean asOnTheScale)
    implements Finder {
  private static final int SHORTEST = 4;

  /** The rating scale's searches for chains without branches, which count as one. */
  public static final List<NiceLoopFinder> ON_THE_SCALE =
      List.of(
          new NiceLoopFinder(
              LinkTypes.X, TechniqueId.X_CYCLE, TechniqueId.DISCONTINUOUS_X_CYCLE, true),
          new NiceLoopFinder(LinkTypes.Y, TechniqueId.XY_CYCLE, null, true),
          new NiceLoopFinder(
              LinkTypes.MIXED, TechniqueId.NICE_LOOP, TechniqueId.DISCONTINUOUS_NICE_LOOP, true));

  /** Returns a finder of continuous loops, with all their eliminations. */
  public static NiceLoopFinder continuous(TechniqueId technique, LinkTypes links) {
    return new NiceLoopFinder(links, technique, null, false);
  }

  /** Returns a finder of discontinuous loops. */
  public static NiceLoopFinder discontinuous(TechniqueId technique, LinkTypes links) {
    return new NiceLoopFinder(links, null, technique, false);
  }

  @Override
  public void find(Board board, DeductionCollector collector) {
    BitSet all = new BitSet();
    all.set(0, board.graph().candidateCount());
    findFrom(all, board, collector);
  }

  /** Adds the loops that start at these candidates of the board's {@link Board#graph graph}. */
  public void findFrom(BitSet starts, Board board, DeductionCollector collector) {
    if (starts.isEmpty() || mostClaims(collector) < SHORTEST) {
      return;
    }
    LoopWalk search = new LoopWalk(new LinkGraph(board, links, collector), collector);
    for (int start = starts.nextSetBit(0);
        start >= 0 && collector.mayContinue();
        start = starts.nextSetBit(start + 1)) {
      if (board.count(search.nodes.cell(start)) > 1) {
        search.from(start);
      }
    }
  }

  private int mostClaims(DeductionCollector collector) {
    TechniqueId easier = continuous != null ? continuous : Objects.requireNonNull(discontinuous);
    return Rank.longestChainWithin(collector.rankToBeat(), easier.rating());
  }

  private final class LoopWalk {
    private final LinkGraph graph;
    private final ChainNodes nodes;
    private final ChainSearch chains;
    private final DeductionCollector collector;
    private final NodeSet ends;
    private final NodeSet nextToEnds;
    private final NodeSet conflicts;

    LoopWalk(LinkGraph graph, DeductionCollector collector) {
      this.graph = graph;
      this.collector = collector;
      nodes = graph.nodes();
      chains = new ChainSearch(graph);
      ends = new NodeSet(graph);
      nextToEnds = new NodeSet(graph);
      conflicts = new NodeSet(graph);
    }

    void from(int start) {
      boolean hasStrongLink = graph.strong(start).length > 0;
      if (!hasStrongLink && discontinuous == null) {
        return;
      }
      IntList turnedOn = chains.explore(start, true, mostClaims(collector) - 1);
      if (continuous != null && hasStrongLink) {
        closeLoops(continuous, start, turnedOn);
      }
      if (discontinuous != null) {
        refute(discontinuous, start, turnedOn);
        if (hasStrongLink) {
          confirm(discontinuous, start);
        }
      }
    }

    /** Looks for a chain from the start being true to a node that conflicts with it. */
    private void refute(TechniqueId technique, int start, IntList turnedOn) {
      ends.setTo(graph.weak(start));
      for (int i = 0; i < turnedOn.size(); i++) {
        if (ends.contains(turnedOn.get(i))) {
          contradict(technique, chains.pathTo(turnedOn.get(i), start), true);
          return;
        }
      }
    }

    /** Looks for a chain from the start being false to its being true. */
    private void confirm(TechniqueId technique, int start) {
      chains.explore(start, false, mostClaims(collector));
      if (chains.claimsTo(start) > 0) {
        contradict(technique, chains.pathTo(start), false);
      }
    }

    private void contradict(TechniqueId technique, int[] path, boolean supposedOn) {
      int elimination = nodes.elimination(path[0]);
      int conclusion = supposedOn ? elimination : Literal.not(elimination);
      long rank = rank(technique, path.length);
      if (rank < collector.rankToBeat(conclusion)) {
        add(
            technique,
            rank,
            Conclusion.of(conclusion),
            new DiscontinuousLoop(graph.chain(path, supposedOn)));
      }
    }

    private void closeLoops(TechniqueId technique, int start, IntList turnedOn) {
      ends.setTo(graph.strong(start));
      nextToEnds.clear();
      for (int last : graph.strong(start)) {
        nextToEnds.addAll(graph.onward(last));
      }
      for (int i = 0; i < turnedOn.size(); i++) {
        int node = turnedOn.get(i);
        if (nextToEnds.contains(node)) {
          for (int last : graph.onward(node)) {
            if (ends.contains(last)) {
              tryLoop(technique, chains.pathTo(node, last, start));
            }
          }
        }
      }
    }

    /** The path ends with its first node again. Even indexes are on, odd ones off. */
    private void tryLoop(TechniqueId technique, int[] path) {
      int claims = path.length - 1;
      long rank = rank(technique, claims);
      boolean crossesItself = asOnTheScale ? repeatsLastOffNode(path) : !ChainSearch.isSimple(path);
      if (crossesItself || rank >= collector.rankToBeat()) {
        return;
      }
      conflicts.clear();
      for (int on = 0; on < claims; on += 2) {
        conflicts.addAll(graph.weak(path[on]));
      }
      IntList targets = new IntList();
      boolean improves = false;
      for (int off = 1; off < claims; off += 2) {
        for (int node : graph.weak(path[off])) {
          if (conflicts.contains(node) && !nodes.isGroup(node) && !isSpared(node, path)) {
            targets.add(nodes.elimination(node));
            improves |= rank < collector.rankToBeat(nodes.elimination(node));
          }
        }
      }
      if (improves) {
        add(technique, rank, Conclusion.of(targets), new ContinuousLoop(graph.chain(path, true)));
      }
    }

    private boolean repeatsLastOffNode(int[] path) {
      int last = path.length - 2;
      for (int off = 1; off < last; off += 2) {
        if (path[off] == path[last]) {
          return true;
        }
      }
      return false;
    }

    private boolean isSpared(int candidate, int[] path) {
      for (int node : path) {
        if (asOnTheScale ? nodes.cell(node) == nodes.cell(candidate) : node == candidate) {
          return true;
        }
      }
      return false;
    }

    private long rank(TechniqueId technique, int claims) {
      return Rank.ofChain(technique.rating(), claims, links.tieBreak());
    }

    private void add(TechniqueId technique, long rank, Conclusion conclusion, OneChain loop) {
      if (links.areNeededBy(loop.chain())) {
        collector.add(technique, rank, conclusion, loop);
      }
    }
  }
}

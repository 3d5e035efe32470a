package dev.nonet.logic.chain;

import dev.nonet.engine.IntList;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CandidateGraph;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.Reason;
import dev.nonet.logic.evidence.Inference.Seen;
import dev.nonet.logic.evidence.Inference.Supposed;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The links between the {@link ChainNodes} of a board. Of two weakly linked nodes at most one is
 * true; of two strongly linked ones, at least one. Links are listed as the rating scale follows
 * them: within the cell, then by box, row and column. A link that lies in two houses is listed
 * twice.
 */
final class LinkGraph {
  private final Board board;
  private final Geometry geometry;
  private final LinkTypes kinds;
  private final CandidateGraph candidates;
  private final ChainNodes nodes;
  private final GroupLinks groupLinks;
  private final int[][] strong;
  private final int[][] weak;
  private final int[][] onward;
  private final IntList scratch = new IntList();

  LinkGraph(Board board, LinkTypes kinds, DeductionCollector collector) {
    this.board = board;
    this.geometry = board.geometry();
    this.kinds = kinds;
    candidates = board.graph();
    nodes = new ChainNodes(candidates);
    groupLinks = new GroupLinks(board, nodes, kinds, collector);
    strong = new int[nodes.count()][];
    weak = new int[nodes.count()][];
    onward = new int[nodes.count()][];
  }

  ChainNodes nodes() {
    return nodes;
  }

  /** Returns the nodes that are true if this one is false. */
  int[] strong(int node) {
    if (strong[node] == null) {
      scratch.clear();
      if (!nodes.isGroup(node)) {
        addNeighbours(node, kinds.inCells, kinds.inHouses, true);
      }
      for (int other : groupLinks.from(node).keySet()) {
        scratch.add(other);
      }
      strong[node] = scratch.toArray();
    }
    return strong[node];
  }

  /** Returns the nodes that are false if this one is true. */
  int[] weak(int node) {
    if (weak[node] == null) {
      scratch.clear();
      int digit = nodes.digit(node);
      CellSet seen;
      if (nodes.isGroup(node)) {
        seen = board.peers().seeingAll(nodes.cells(node));
        for (int cell : board.cellsWith(seen, digit).each()) {
          scratch.add(nodes.of(cell, digit));
        }
      } else {
        seen = board.peers().of(nodes.cell(node));
        addNeighbours(node, kinds.inCells, true, false);
      }
      for (int group = nodes.candidateCount(); group < nodes.count(); group++) {
        if (nodes.digit(group) == digit && seen.containsAll(nodes.cells(group))) {
          scratch.add(group);
        }
      }
      weak[node] = scratch.toArray();
    }
    return weak[node];
  }

  /** Returns those of the {@link #weak} links from which a chain can go on. */
  int[] onward(int node) {
    if (onward[node] == null) {
      int[] kept = weak(node).clone();
      int count = 0;
      for (int other : kept) {
        if (strong(other).length > 0 && mayFollow(node, other)) {
          kept[count++] = other;
        }
      }
      onward[node] = Arrays.copyOf(kept, count);
    }
    return onward[node];
  }

  private boolean mayFollow(int node, int other) {
    return switch (kinds) {
      case SAME_PAIR -> board.candidates(nodes.cell(node)) == board.candidates(nodes.cell(other));
      case SETS -> nodes.digit(node) == nodes.digit(other);
      case X, Y, MIXED, GROUPED_X, GROUPED, ALL -> true;
    };
  }

  /** Adds the candidates that conflict with one, or only those that are its sole alternative. */
  private void addNeighbours(int node, boolean inCell, boolean inHouses, boolean strongOnly) {
    int[] constraints = candidates.constraintsOf(node);
    for (int i = inCell ? 0 : 1; i < (inHouses ? constraints.length : 1); i++) {
      int[] members = candidates.members(constraints[i]);
      if (!strongOnly || (members.length == 2 && candidates.isNeeded(constraints[i]))) {
        for (int other : members) {
          if (other != node) {
            scratch.add(other);
          }
        }
      }
    }
  }

  /** Returns the chain through these nodes, whose claims are on and off in turn. */
  Chain chain(int[] path, boolean startsOn) {
    List<Inference> claims = new ArrayList<>();
    for (int i = 0; i < path.length; i++) {
      boolean on = startsOn == (i % 2 == 0);
      Reason reason = i == 0 ? new Supposed() : reason(path[i - 1], path[i], on);
      List<Integer> causes = i == 0 ? List.of() : List.of(i - 1);
      claims.add(new Inference(nodes.cells(path[i]), nodes.digit(path[i]), on, reason, causes));
    }
    return new Chain(claims);
  }

  private Reason reason(int from, int to, boolean isStrong) {
    CellSet cells = nodes.cells(from).or(nodes.cells(to));
    if (cells.size() == 1 && (!isStrong || board.count(cells.first()) == 2)) {
      return new InCell();
    }
    Reason grouped = isStrong ? groupLinks.from(from).get(to) : null;
    if (grouped != null) {
      return grouped;
    }
    for (int house : geometry.housesHolding(cells)) {
      if (!isStrong || Bits.count(board.places(house, nodes.digit(to))) == 2) {
        return new InHouse(house);
      }
    }
    return new Seen();
  }
}

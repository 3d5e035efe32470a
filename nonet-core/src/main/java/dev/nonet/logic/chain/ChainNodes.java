package dev.nonet.logic.chain;

import dev.nonet.logic.board.CandidateGraph;
import dev.nonet.logic.board.Literal;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers what a chain can pass through: first the candidates of a {@link CandidateGraph}, then
 * groups. A group is true if its digit is in any of its cells.
 */
final class ChainNodes {
  private record Node(CellSet cells, int digit) {}

  private final CandidateGraph candidates;
  private final List<Node> groups = new ArrayList<>();
  private final Map<Node, Integer> numberOfGroup = new HashMap<>();

  ChainNodes(CandidateGraph candidates) {
    this.candidates = candidates;
  }

  int of(int cell, int digit) {
    return candidates.candidate(Literal.off(cell, digit));
  }

  /** Returns the node for a digit in these cells, adding it if it is a new group. */
  int of(CellSet cells, int digit) {
    if (cells.size() == 1) {
      return of(cells.first(), digit);
    }
    return numberOfGroup.computeIfAbsent(
        new Node(cells, digit),
        group -> {
          groups.add(group);
          return count() - 1;
        });
  }

  int count() {
    return candidates.candidateCount() + groups.size();
  }

  int candidateCount() {
    return candidates.candidateCount();
  }

  boolean isGroup(int node) {
    return node >= candidates.candidateCount();
  }

  /** Returns the {@link Literal} that eliminates a node that is no group. */
  int elimination(int node) {
    return candidates.elimination(node);
  }

  /** Returns the cell of a node that is no group. */
  int cell(int node) {
    return Literal.cell(candidates.elimination(node));
  }

  CellSet cells(int node) {
    return isGroup(node) ? group(node).cells() : CellSet.of(cell(node));
  }

  int digit(int node) {
    return isGroup(node) ? group(node).digit() : Literal.digit(candidates.elimination(node));
  }

  private Node group(int node) {
    return groups.get(node - candidates.candidateCount());
  }
}

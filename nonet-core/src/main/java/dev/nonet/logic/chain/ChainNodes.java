package dev.nonet.logic.chain;

import dev.nonet.engine.IntList;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers what a chain can pass through: first each candidate, in reading order, then groups. A
 * group is true if its digit is in any of its cells.
 */
final class ChainNodes {
  private record Node(CellSet cells, int digit) {}

  private final Board board;
  private final int[] firstOfCell;
  private final IntList literals = new IntList();
  private final List<Node> groups = new ArrayList<>();
  private final Map<Node, Integer> numberOfGroup = new HashMap<>();

  ChainNodes(Board board) {
    this.board = board;
    firstOfCell = new int[board.cellCount()];
    for (int cell = 0; cell < firstOfCell.length; cell++) {
      firstOfCell[cell] = literals.size();
      for (long rest = board.candidates(cell); rest != 0; rest &= rest - 1) {
        literals.add(Literal.off(cell, Bits.first(rest)));
      }
    }
  }

  int of(int cell, int digit) {
    return firstOfCell[cell] + Bits.count(board.candidates(cell) & (Bits.of(digit) - 1));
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
    return literals.size() + groups.size();
  }

  int candidateCount() {
    return literals.size();
  }

  boolean isGroup(int node) {
    return node >= literals.size();
  }

  /** Returns the {@link Literal} that eliminates a node that is no group. */
  int elimination(int node) {
    return literals.get(node);
  }

  /** Returns the cell of a node that is no group. */
  int cell(int node) {
    return Literal.cell(literals.get(node));
  }

  CellSet cells(int node) {
    return isGroup(node) ? group(node).cells() : CellSet.of(cell(node));
  }

  int digit(int node) {
    return isGroup(node) ? group(node).digit() : Literal.digit(literals.get(node));
  }

  private Node group(int node) {
    return groups.get(node - literals.size());
  }
}

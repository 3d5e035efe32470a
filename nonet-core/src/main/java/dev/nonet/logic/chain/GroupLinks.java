package dev.nonet.logic.chain;

import dev.nonet.engine.Ints;
import dev.nonet.logic.als.AlmostLockedSet;
import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Crossing;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.InSet;
import dev.nonet.logic.evidence.Inference.Reason;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The strong links that have a group at an end or run through an almost locked set. */
final class GroupLinks {
  private final Board board;
  private final ChainNodes nodes;
  private final Map<Integer, Map<Integer, Reason>> links = new HashMap<>();

  GroupLinks(Board board, ChainNodes nodes, LinkTypes kinds, DeductionCollector collector) {
    this.board = board;
    this.nodes = nodes;
    if (kinds.withGroups) {
      for (Crossing crossing : board.geometry().crossings()) {
        for (int digit = 0; digit < board.size(); digit++) {
          splitAt(crossing, digit);
        }
      }
    }
    if (kinds.inSets) {
      for (AlmostLockedSet set : AlmostLockedSet.all(board, collector)) {
        linkWithin(set);
      }
    }
  }

  /**
   * Links a digit's places in a crossing to its other places in the house, if those are a group
   * too.
   */
  private void splitAt(Crossing crossing, int digit) {
    Geometry geometry = board.geometry();
    long places = board.places(crossing.base(), digit);
    long inside = places & crossing.baseSlots();
    if (inside == 0 || inside == places || Bits.count(places) == 2) {
      return;
    }
    CellSet rest = geometry.cells(crossing.base(), places & ~inside);
    if (geometry.housesHolding(rest).length > 1) {
      int group = nodes.of(geometry.cells(crossing.base(), inside), digit);
      link(group, nodes.of(rest, digit), new InHouse(crossing.base()));
    }
  }

  private void linkWithin(AlmostLockedSet set) {
    if (set.cells().size() == 1) {
      return;
    }
    Reason reason = new InSet(set.cells(), set.digits());
    Ints ends = new Ints();
    for (int digit : Bits.each(set.digits())) {
      if (!set.commonPeers(digit).isEmpty()) {
        int end = nodes.of(set.holders(digit), digit);
        for (int i = 0; i < ends.size(); i++) {
          link(ends.get(i), end, reason);
        }
        ends.add(end);
      }
    }
  }

  private void link(int node, int other, Reason reason) {
    links.computeIfAbsent(node, key -> new LinkedHashMap<>()).putIfAbsent(other, reason);
    links.computeIfAbsent(other, key -> new LinkedHashMap<>()).putIfAbsent(node, reason);
  }

  /** Returns the other ends of a node's links, each with the simplest reason for it. */
  Map<Integer, Reason> from(int node) {
    return links.isEmpty() ? Map.of() : links.getOrDefault(node, Map.of());
  }
}

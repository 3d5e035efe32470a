package dev.nonet.logic.chain;

import dev.nonet.engine.IntList;
import dev.nonet.logic.als.AlmostLockedSet;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.InSet;
import dev.nonet.logic.evidence.Inference.Reason;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import dev.nonet.model.Intersection;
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
      for (Intersection intersection : board.geometry().intersections()) {
        for (int digit = 0; digit < board.digitCount(); digit++) {
          splitAt(intersection, digit);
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
   * Links a digit's places in an intersection to its other places in the house, if those are a
   * group too.
   */
  private void splitAt(Intersection intersection, int digit) {
    Geometry geometry = board.geometry();
    long places = board.places(intersection.base(), digit);
    long inside = places & intersection.baseSlots();
    if (inside == 0 || inside == places || Bits.count(places) == 2) {
      return;
    }
    CellSet rest = geometry.cells(intersection.base(), places & ~inside);
    if (geometry.housesHolding(rest).length > 1) {
      int group = nodes.of(geometry.cells(intersection.base(), inside), digit);
      link(group, nodes.of(rest, digit), new InHouse(intersection.base()));
    }
  }

  private void linkWithin(AlmostLockedSet set) {
    if (set.cells().size() == 1) {
      return;
    }
    Reason reason = new InSet(set.cells(), set.digits());
    IntList ends = new IntList();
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

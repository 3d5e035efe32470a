package dev.nonet.logic.chain;

/** A set of nodes that is emptied in constant time: a member is stamped with the current round. */
final class NodeSet {
  private final int[] rounds;
  private int round = 1;

  NodeSet(LinkGraph graph) {
    rounds = new int[graph.nodes().count()];
  }

  void clear() {
    round++;
  }

  void addAll(int[] nodes) {
    for (int node : nodes) {
      rounds[node] = round;
    }
  }

  void setTo(int[] nodes) {
    clear();
    addAll(nodes);
  }

  boolean contains(int node) {
    return rounds[node] == round;
  }
}

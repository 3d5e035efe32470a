package dev.nonet.logic.chain;

import dev.nonet.engine.IntList;

/**
 * Finds the shortest alternating chains from one node, breadth first: a true node turns its weak
 * neighbours off, and a false one turns its strong neighbours on.
 */
final class ChainSearch {
  private final LinkGraph graph;

  // A state is 2 * node + (on ? 1 : 0). These arrays are indexed by it.
  private final byte[] seen;
  private final int[] length;
  private final int[] previous;

  // The states met, and the state from which each was met.
  private final int[] queue;
  private final int[] sources;
  private int queued;

  private final IntList turnedOn = new IntList();

  ChainSearch(LinkGraph graph) {
    this.graph = graph;
    int states = 2 * graph.nodes().count();
    seen = new byte[states];
    length = new int[states];
    previous = new int[states];
    queue = new int[states + 1];
    sources = new int[states + 1];
  }

  /**
   * Returns the queue's new end. The processor cannot predict whether a state is new, so there is
   * no branch: the state is always written, and the end moves past it only if it is new.
   */
  private int enqueue(int state, int source, int end) {
    queue[end] = state;
    sources[end] = source;
    int isNew = 1 - seen[state];
    seen[state] = 1;
    return end + isNew;
  }

  /** Returns the nodes that chains of at most so many claims turn on, nearest first. */
  IntList explore(int start, boolean on, int mostClaims) {
    for (int i = 0; i < queued; i++) {
      seen[queue[i]] = 0;
      length[queue[i]] = 0;
    }
    turnedOn.clear();
    int first = 2 * start + (on ? 1 : 0);
    queued = enqueue(first, first, 0);
    for (int head = 0; head < queued; head++) {
      int state = queue[head];
      previous[state] = sources[head];
      length[state] = length[sources[head]] + 1;
      boolean isOn = (state & 1) != 0;
      if (isOn && head > 0) {
        turnedOn.add(state >> 1);
      }
      if (length[state] < mostClaims) {
        int end = queued;
        for (int node : isOn ? graph.onward(state >> 1) : graph.strong(state >> 1)) {
          end = enqueue(2 * node + (~state & 1), state, end);
        }
        queued = end;
      }
    }
    return turnedOn;
  }

  /**
   * Returns whether a path meets no node twice, save at its ends. If not, it holds a shorter one.
   */
  static boolean isSimple(int[] path) {
    for (int i = 1; i < path.length; i++) {
      for (int j = i == path.length - 1 ? 1 : 0; j < i; j++) {
        if (path[i] == path[j]) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns the number of claims in the chain that turns a node on, or 0 if none does. */
  int claimsTo(int node) {
    return length[2 * node + 1];
  }

  /** Returns the nodes of the chain that turns a node on, followed by any further ones. */
  int[] pathTo(int node, int... further) {
    int claims = claimsTo(node);
    int[] path = new int[claims + further.length];
    int state = 2 * node + 1;
    for (int i = claims - 1; i >= 0; i--) {
      path[i] = state >> 1;
      state = previous[state];
    }
    System.arraycopy(further, 0, path, claims, further.length);
    return path;
  }
}

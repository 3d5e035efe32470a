package dev.nonet.logic.chain;

import dev.nonet.logic.board.Ints;

/**
 * Finds the shortest alternating chains from one node, breadth first: a true node turns its weak
 * neighbours off, and a false one turns its strong neighbours on.
 */
final class ChainSearch {
  private static final int UNREACHED = 0;

  private final LinkGraph graph;

  // A state is 2 * node + (on ? 1 : 0). These two arrays are indexed by it.
  private final int[] length;
  private final int[] previous;

  private final int[] queue;
  private int queued;
  private final Ints turnedOn = new Ints();

  ChainSearch(LinkGraph graph) {
    this.graph = graph;
    length = new int[2 * graph.nodes().count()];
    previous = new int[length.length];
    queue = new int[length.length];
  }

  /** Returns the nodes that chains of at most so many claims turn on, nearest first. */
  Ints explore(int start, boolean on, int mostClaims) {
    for (int i = 0; i < queued; i++) {
      length[queue[i]] = UNREACHED;
    }
    turnedOn.clear();
    queue[0] = 2 * start + (on ? 1 : 0);
    length[queue[0]] = 1;
    queued = 1;
    for (int head = 0; head < queued && length[queue[head]] < mostClaims; head++) {
      int state = queue[head];
      boolean isOn = (state & 1) != 0;
      for (int node : isOn ? graph.onward(state >> 1) : graph.strong(state >> 1)) {
        int next = 2 * node + (isOn ? 0 : 1);
        if (length[next] == UNREACHED) {
          length[next] = length[state] + 1;
          previous[next] = state;
          queue[queued++] = next;
          if (!isOn) {
            turnedOn.add(node);
          }
        }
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

package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import java.util.Arrays;

/**
 * Finds the edges of a bipartite graph that lie in some perfect matching, as in Régin's filter for
 * all-different. There are n takers and n items, and bit i of a taker's mask says that it accepts
 * item i.
 */
final class BipartiteMatching {
  private static final int FREE = -1;

  private final int[] owners;

  /** For each item, those that can be set free for its owner by a chain of exchanges. */
  private final long[] reach;

  private long visited;

  BipartiteMatching(int size) {
    owners = new int[size];
    reach = new long[size];
  }

  /** Clears each bit that no perfect matching uses, and returns false if there is none. */
  boolean narrow(long[] masks) {
    Arrays.fill(owners, FREE);
    for (int taker = 0; taker < masks.length; taker++) {
      visited = 0;
      if (!augment(taker, masks)) {
        return false;
      }
    }
    for (int item = 0; item < masks.length; item++) {
      reach[item] = masks[owners[item]];
    }
    for (int via = 0; via < masks.length; via++) {
      for (int item = 0; item < masks.length; item++) {
        reach[item] |= reach[via] & -(reach[item] >>> via & 1);
      }
    }
    // An owner can take another item only if the exchanges that this starts come back to its own.
    for (int item = 0; item < masks.length; item++) {
      for (long rest = masks[owners[item]]; rest != 0; rest &= rest - 1) {
        if ((reach[Bits.first(rest)] >>> item & 1) == 0) {
          masks[owners[item]] &= ~Long.lowestOneBit(rest);
        }
      }
    }
    return true;
  }

  /** Finds the taker an item along an augmenting path, which may move owners on to other items. */
  private boolean augment(int taker, long[] masks) {
    while ((masks[taker] & ~visited) != 0) {
      int item = Long.numberOfTrailingZeros(masks[taker] & ~visited);
      visited |= 1L << item;
      if (owners[item] == FREE || augment(owners[item], masks)) {
        owners[item] = taker;
        return true;
      }
    }
    return false;
  }
}

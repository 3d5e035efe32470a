package dev.nonet.engine.propagation;

import dev.nonet.engine.IntList;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An automaton unrolled along a line. It has a node for each state at each position, and an edge
 * for the values that lead from one to the next. Nodes are numbered by position, and edges by their
 * tails.
 *
 * @param firstEdge where the edges that leave each node start
 * @param firstNode where the nodes before each position start
 */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
record LayeredGraph(int[] firstNode, int[] firstEdge, int[] heads, long[] values) {
  /** The node before the first cell. The last node is the one after the last cell. */
  static final int START = 0;

  /** Unrolls a line over these candidates, or returns null if that takes over so many edges. */
  static @Nullable LayeredGraph of(
      int[] cells, Automaton automaton, ValueRange range, long[] masks, int maxEdges) {
    Builder graph = new Builder(cells.length);
    Numbering states = new Numbering();
    Numbering next = new Numbering();
    states.numberOf(0);
    for (int position = 0; position < cells.length; position++) {
      int firstHead = graph.firstEdge.size + states.count;
      graph.firstNode[position + 1] = firstHead;
      for (int node = 0; node < states.count; node++) {
        graph.addNode();
        for (long rest = masks[cells[position]]; rest != 0; rest &= rest - 1) {
          long after = automaton.next(states.keys[node], position, range.firstValue(rest));
          if (after != Automaton.REJECT) {
            int head = firstHead + (position == cells.length - 1 ? 0 : next.numberOf(after));
            graph.addEdge(head, Long.lowestOneBit(rest));
          }
        }
        if (graph.heads.size > maxEdges) {
          return null;
        }
      }
      Numbering done = states;
      states = next;
      next = done.cleared();
    }
    return graph.build();
  }

  /** Returns the number of nodes. */
  int nodeCount() {
    return firstEdge.length - 1;
  }

  /**
   * Returns the graph without its dead ends, and with one node for all that have the same future.
   * Going backwards, those are the nodes whose edges agree.
   */
  LayeredGraph minimal() {
    int length = firstNode.length - 1;
    // For each node, its number within its position from 1, or 0 for a dead end.
    int[] numbers = new int[nodeCount()];
    numbers[nodeCount() - 1] = 1;
    int[] widths = new int[length];
    for (int position = length - 1; position >= 0; position--) {
      Numbering futures = new Numbering();
      int[] models = new int[firstNode[position + 1] - firstNode[position]];
      for (int node = firstNode[position]; node < firstNode[position + 1]; node++) {
        numbers[node] = number(node, numbers, futures, models);
      }
      widths[position] = position == 0 ? 1 : futures.count;
    }
    Builder graph = new Builder(length);
    for (int position = 0; position < length; position++) {
      int firstHead = graph.firstEdge.size + widths[position];
      graph.firstNode[position + 1] = firstHead;
      for (int node = firstNode[position]; node < firstNode[position + 1]; node++) {
        if (node == START || graph.firstNode[position] + numbers[node] > graph.firstEdge.size) {
          graph.addNode();
          for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
            if (numbers[heads[edge]] != 0) {
              graph.addEdge(firstHead + numbers[heads[edge]] - 1, values[edge]);
            }
          }
        }
      }
    }
    return graph.build();
  }

  /** Looks a node up by a hash of its edges. On a collision, it tries the next hash. */
  private int number(int node, int[] numbers, Numbering futures, int[] models) {
    long hash = 0;
    long leadOn = 0;
    for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      long factor = numbers[heads[edge]] * Numbering.SCATTER;
      hash += values[edge] * (factor ^ (factor >>> Integer.SIZE));
      leadOn |= factor == 0 ? 0 : values[edge];
    }
    if (leadOn == 0) {
      return 0;
    }
    for (; ; hash++) {
      int known = futures.count;
      int number = futures.numberOf(hash);
      models[number] = number == known ? node : models[number];
      if (number == known || agree(node, models[number], numbers)) {
        return number + 1;
      }
    }
  }

  private boolean agree(int node, int other, int[] numbers) {
    long unmatched = 0;
    for (int edge = firstEdge[other]; edge < firstEdge[other + 1]; edge++) {
      unmatched |= numbers[heads[edge]] == 0 ? 0 : values[edge];
    }
    for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      unmatched |= numbers[heads[edge]] == 0 ? 0 : values[edge];
    }
    for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      for (int twin = firstEdge[other]; twin < firstEdge[other + 1]; twin++) {
        unmatched &=
            numbers[heads[edge]] == numbers[heads[twin]] ? ~(values[edge] & values[twin]) : -1L;
      }
    }
    return unmatched == 0;
  }

  private static final class Builder {
    final int[] firstNode;
    final IntList firstEdge = new IntList();
    final IntList heads = new IntList();
    long[] values = new long[Long.SIZE];

    Builder(int length) {
      firstNode = new int[length + 1];
    }

    void addNode() {
      firstEdge.add(heads.size);
    }

    /** Adds values to the last node's edge to a head. */
    void addEdge(int head, long more) {
      for (int edge = firstEdge.items[firstEdge.size - 1]; edge < heads.size; edge++) {
        if (heads.items[edge] == head) {
          values[edge] |= more;
          return;
        }
      }
      values = heads.size < values.length ? values : Arrays.copyOf(values, 2 * heads.size);
      values[heads.size] = more;
      heads.add(head);
    }

    LayeredGraph build() {
      addNode();
      firstEdge.add(heads.size);
      return new LayeredGraph(firstNode, firstEdge.toArray(), heads.toArray(), values);
    }
  }

  /**
   * Numbers keys in the order in which they first come. A map of boxed longs takes thrice as long.
   */
  private static final class Numbering {
    static final long SCATTER = 0x9E3779B97F4A7C15L;

    long[] keys = new long[16];
    int count;

    /** Open addressing: a slot holds a key's number plus 1. */
    private int[] slots = new int[2 * keys.length];

    int numberOf(long key) {
      int slot = slotOf(key);
      if (slots[slot] != 0) {
        return slots[slot] - 1;
      }
      keys[count++] = key;
      slots[slot] = count;
      if (count == keys.length) {
        keys = Arrays.copyOf(keys, 4 * count);
        slots = new int[2 * keys.length];
        for (int number = 0; number < count; number++) {
          slots[slotOf(keys[number])] = number + 1;
        }
      }
      return count - 1;
    }

    Numbering cleared() {
      count = 0;
      Arrays.fill(slots, 0);
      return this;
    }

    private int slotOf(long key) {
      int slot = (int) ((key * SCATTER) >>> Long.numberOfLeadingZeros(slots.length - 1L));
      while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
        slot = (slot + 1) & (slots.length - 1);
      }
      return slot;
    }
  }
}

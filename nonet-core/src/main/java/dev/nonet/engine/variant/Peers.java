package dev.nonet.engine.variant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Which cells must differ from which, by a house or by a rule. */
final class Peers {
  private final int words;

  /** For each cell, a row with a bit for each cell. */
  private final long[] rows;

  Peers(int cellCount) {
    words = (cellCount + Long.SIZE - 1) / Long.SIZE;
    rows = new long[cellCount * words];
  }

  /** Makes every two of the cells peers. */
  void add(int... cells) {
    for (int cell : cells) {
      for (int other : cells) {
        rows[cell * words + (other >> 6)] |= other == cell ? 0 : 1L << other;
      }
    }
  }

  /** Gives each of two cells that are equal the peers of the other. */
  void share(int first, int second) {
    int[] ofFirst = of(first);
    for (int peer : of(second)) {
      add(first, peer);
    }
    for (int peer : ofFirst) {
      add(second, peer);
    }
  }

  boolean differ(int cell, int other) {
    return ((rows[cell * words + (other >> 6)] >>> other) & 1) != 0;
  }

  int[] of(int cell) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(rows[cell * words + word]);
    }
    int[] peers = new int[count];
    for (int word = 0, i = 0; word < words; word++) {
      for (long rest = rows[cell * words + word]; rest != 0; rest &= rest - 1) {
        peers[i++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
      }
    }
    return peers;
  }

  /** Parts the terms of a sum into few groups, each of peers with one weight, as their indexes. */
  List<int[]> groups(int[] cells, int[] weights) {
    List<int[]> groups = new ArrayList<>();
    boolean[] taken = new boolean[cells.length];
    int[] group = new int[cells.length];
    for (int left = cells.length; left > 0; ) {
      int[] best = {};
      for (int seed = 0; seed < cells.length && best.length < left; seed++) {
        int length = taken[seed] ? 0 : grow(seed, cells, weights, taken, group);
        best = length > best.length ? Arrays.copyOf(group, length) : best;
        if (cells.length > Long.SIZE && length > 0) {
          break; // Trying every seed of a very long sum would cost more than it could gain.
        }
      }
      for (int index : best) {
        taken[index] = true;
      }
      left -= best.length;
      groups.add(best);
    }
    return groups;
  }

  private int grow(int seed, int[] cells, int[] weights, boolean[] taken, int[] group) {
    int length = 0;
    for (int i = seed; i < cells.length; i++) {
      boolean fits = !taken[i] && weights[i] == weights[seed];
      for (int member = 0; fits && member < length; member++) {
        fits = differ(cells[i], cells[group[member]]);
      }
      if (fits) {
        group[length++] = i;
      }
    }
    return length;
  }
}

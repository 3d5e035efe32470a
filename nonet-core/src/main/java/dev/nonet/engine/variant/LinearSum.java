package dev.nonet.engine.variant;

import dev.nonet.engine.Masks;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps an equation within reach. Its terms are parted into groups of peers, since three cells that
 * differ sum to at least 6, not 3. The last three open cells are solved exactly.
 */
final class LinearSum implements Propagator {
  private final int[] cells;
  private final int total;
  private final int[][] groups;
  private final int[] weights;
  private final LastTerms last;

  // For the open cells of each group: their candidates, and the lowest and highest values that
  // they can take together.
  private final long[] unions;
  private final long[] lowest;
  private final long[] highest;

  // How far the sum can rise from its least, and fall from its most, before it passes the total.
  private int rise;
  private int fall;

  LinearSum(Equation equation, List<int[]> groupsOfTerms, Peers peers) {
    cells = equation.cells();
    total = equation.total();
    last = new LastTerms(peers);
    groups = new int[groupsOfTerms.size()][];
    weights = new int[groups.length];
    for (int group = 0; group < groups.length; group++) {
      int[] terms = groupsOfTerms.get(group);
      weights[group] = equation.weights()[terms[0]];
      groups[group] = new int[terms.length];
      Arrays.setAll(groups[group], i -> cells[terms[i]]);
    }
    unions = new long[groups.length];
    lowest = new long[groups.length];
    highest = new long[groups.length];
  }

  @Override
  public int[] cells() {
    return cells;
  }

  @Override
  public boolean propagate(Domains domains) {
    int rest = total;
    last.clear();
    for (int group = 0; group < groups.length; group++) {
      long union = 0;
      for (int cell : groups[group]) {
        long mask = domains.masks[cell];
        if ((mask & (mask - 1)) == 0) {
          rest -= weights[group] * Masks.lowest(mask);
        } else {
          union |= mask;
          last.add(cell, weights[group]);
        }
      }
      unions[group] = union;
    }
    return last.areFew() ? last.solve(domains, rest) : keepBounds(domains, rest);
  }

  private boolean keepBounds(Domains domains, int rest) {
    rise = rest;
    fall = -rest;
    for (int group = 0; group < groups.length; group++) {
      if (unions[group] != 0 && !measure(domains.masks, group)) {
        return false;
      }
    }
    if (rise < 0 || fall < 0) {
      return false;
    }
    for (int group = 0; group < groups.length; group++) {
      if (unions[group] != 0 && !narrow(domains, group)) {
        return false;
      }
    }
    return true;
  }

  /** Each open cell takes the first free value from its own lowest up, and likewise downwards. */
  private boolean measure(long[] masks, int group) {
    long freeBelow = unions[group];
    long freeAbove = freeBelow;
    int least = 0;
    int most = 0;
    for (int cell : groups[group]) {
      long mask = masks[cell];
      if ((mask & (mask - 1)) != 0) {
        long low = Long.lowestOneBit(freeBelow & -Long.lowestOneBit(mask));
        long high = Long.highestOneBit(freeAbove & (-1L >>> Long.numberOfLeadingZeros(mask)));
        if (low == 0 || high == 0) {
          return false;
        }
        freeBelow ^= low;
        freeAbove ^= high;
        least += Masks.lowest(low);
        most += Masks.lowest(high);
      }
    }
    lowest[group] = unions[group] ^ freeBelow;
    highest[group] = unions[group] ^ freeAbove;
    int weight = weights[group];
    rise -= weight * (weight > 0 ? least : most);
    fall += weight * (weight > 0 ? most : least);
    return true;
  }

  /**
   * A cell that leaves the group's lowest values frees at best the last of those that follow its
   * own lowest without a free one between. It can go only so far beyond that.
   */
  private boolean narrow(Domains domains, int group) {
    int weight = Math.abs(weights[group]);
    int up = weights[group] > 0 ? rise : fall;
    int down = weights[group] > 0 ? fall : rise;
    if (weight > 1) {
      up /= weight;
      down /= weight;
    }
    long union = unions[group];
    if (Math.min(up, down) >= Masks.highest(union) - Masks.lowest(union)) {
      return true;
    }
    for (int cell : groups[group]) {
      long mask = domains.masks[cell];
      if ((mask & (mask - 1)) != 0) {
        long gapsAbove = union & ~lowest[group] & -Long.lowestOneBit(mask);
        long gapsBelow = union & ~highest[group] & Masks.all(Masks.highest(mask));
        int top = Masks.highest(lowest[group] & (Long.lowestOneBit(gapsAbove) - 1)) + up;
        int bottom = Masks.lowest(highest[group] & ~Masks.upTo(Masks.highest(gapsBelow))) - down;
        if (!domains.keep(cell, Masks.upTo(top) & ~Masks.upTo(bottom - 1))) {
          return false;
        }
      }
    }
    return true;
  }
}

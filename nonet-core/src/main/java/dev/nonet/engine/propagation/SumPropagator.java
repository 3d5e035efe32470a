package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import dev.nonet.model.Equation;
import dev.nonet.model.Model;
import java.util.Arrays;
import java.util.List;

/**
 * Bounds consistency for an equation. Its terms are divided into groups of peers, since three cells
 * that differ sum to at least 6, not 3. The last three open cells are solved exactly.
 */
final class SumPropagator extends Propagator {
  /** The total of the digits, in which all sums here are reckoned. */
  private final int total;

  private final int[][] groups;
  private final int[] weights;
  private final ShortSumSolver last;

  // For the open cells of each group: their candidates, and the lowest and highest digits that
  // they can take together.
  private final long[] unions;
  private final long[] lowest;
  private final long[] highest;

  // How far the sum can rise from its least, and fall from its most, before it passes the total.
  private int rise;
  private int fall;

  SumPropagator(Equation equation, List<int[]> groupsOfTerms, Model model) {
    super(equation.cells(), Cost.CHEAP);
    total = equation.totalOfDigits(model.values());
    last = new ShortSumSolver(model.impliedPeers());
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
  public boolean propagate(Domains domains) {
    int rest = total;
    last.clear();
    for (int group = 0; group < groups.length; group++) {
      long union = 0;
      for (int cell : groups[group]) {
        long mask = domains.masks[cell];
        if ((mask & (mask - 1)) == 0) {
          rest -= weights[group] * Bits.first(mask);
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

  /**
   * Finds the least and the most that a group's open cells can sum to. For the least, each takes
   * the first free digit from its own lowest up; for the most, likewise downwards.
   */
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
        least += Bits.first(low);
        most += Bits.first(high);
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
   * Bounds each cell of a group. Say the group's least sum uses the digits {1, 2, 3, 7}, and a cell
   * whose lowest is 2 takes a higher digit. The others can close the gap, so at best the sum loses
   * the 3, which ends the unbroken run from 2. The cell can then exceed 3 by no more than the sum
   * can rise. Likewise downwards.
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
    if (Math.min(up, down) >= Bits.last(union) - Bits.first(union)) {
      return true;
    }
    for (int cell : groups[group]) {
      long mask = domains.masks[cell];
      if ((mask & (mask - 1)) != 0) {
        long gapsAbove = union & ~lowest[group] & -Long.lowestOneBit(mask);
        long gapsBelow = union & ~highest[group] & Bits.below(Bits.last(mask) + 1);
        int top = Bits.last(lowest[group] & (Long.lowestOneBit(gapsAbove) - 1)) + up;
        int bottom = Bits.first(highest[group] & ~Bits.below(Bits.last(gapsBelow) + 1)) - down;
        if (!domains.keep(cell, Bits.below(top + 1) & ~Bits.below(bottom))) {
          return false;
        }
      }
    }
    return true;
  }
}

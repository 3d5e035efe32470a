package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import dev.nonet.model.Peers;

/**
 * Solves an equation exactly once it has at most three open cells, minding which must differ. Its
 * totals are those of digits.
 */
final class ShortSumSolver {
  private static final int MAX_TERMS = 3;

  private final Peers peers;
  private final int[] cells = new int[MAX_TERMS + 1];
  private final int[] weights = new int[MAX_TERMS + 1];
  private int count;

  ShortSumSolver(Peers peers) {
    this.peers = peers;
  }

  void clear() {
    count = 0;
  }

  void add(int cell, int weight) {
    int at = Math.min(count++, MAX_TERMS);
    cells[at] = cell;
    weights[at] = weight;
  }

  boolean areFew() {
    return count <= MAX_TERMS;
  }

  /** Keeps the digits with which the terms can add up to the total. */
  boolean solve(Domains domains, int total) {
    if (count == 0) {
      return total == 0;
    }
    if (count == 1) {
      return domains.keep(cells[0], quotient(total, weights[0]));
    }
    long first = domains.masks[cells[0]];
    long second = domains.masks[cells[1]];
    boolean differ = peers.sees(cells[0], cells[1]);
    if (count == 2) {
      first &= partners(second, 1, total, differ);
      return domains.keep(cells[0], first)
          && domains.keep(cells[1], partners(first, 0, total, differ));
    }
    long barsFirst = peers.sees(cells[2], cells[0]) ? -1 : 0;
    long barsSecond = peers.sees(cells[2], cells[1]) ? -1 : 0;
    long firsts = 0;
    long seconds = 0;
    long thirds = 0;
    for (long rest = domains.masks[cells[2]]; rest != 0; rest &= rest - 1) {
      long third = Long.lowestOneBit(rest);
      int left = total - weights[2] * Bits.first(third);
      long fitting =
          first & ~(third & barsFirst) & partners(second & ~(third & barsSecond), 1, left, differ);
      if (fitting != 0) {
        firsts |= fitting;
        seconds |= partners(fitting, 0, left, differ);
        thirds |= third;
      }
    }
    return domains.keep(cells[0], firsts)
        && domains.keep(cells[1], seconds)
        && domains.keep(cells[2], thirds);
  }

  /** Returns the digits for the other of the first two terms that make the total with these. */
  private long partners(long digits, int term, int total, boolean differ) {
    int weight = weights[term];
    int otherWeight = weights[1 - term];
    if (Math.abs(weight) == 1 && otherWeight == -weight) {
      return differ && total == 0 ? 0 : shift(digits, total * otherWeight);
    }
    if (Math.abs(weight) == 1 && otherWeight == weight) {
      int sum = total * weight;
      // Reversing turns digit d into 63 - d, and the shift turns that into sum - d.
      long mirrored = shift(Long.reverse(digits), sum - (Long.SIZE - 1));
      return differ && sum % 2 == 0 ? mirrored & ~quotient(sum, 2) : mirrored;
    }
    long partners = 0;
    for (long rest = digits; rest != 0; rest &= rest - 1) {
      long partner = quotient(total - weight * Bits.first(rest), otherWeight);
      partners |= differ ? partner & ~Long.lowestOneBit(rest) : partner;
    }
    return partners;
  }

  private static long shift(long digits, int by) {
    if (Math.abs(by) >= Long.SIZE) {
      return 0;
    }
    return by >= 0 ? digits << by : digits >>> -by;
  }

  /** Returns the mask of the digit that gives the product with this weight, or none. */
  private static long quotient(int product, int weight) {
    int digit = product / weight;
    return digit * weight == product && digit >= 0 && digit < Long.SIZE ? Bits.of(digit) : 0;
  }
}

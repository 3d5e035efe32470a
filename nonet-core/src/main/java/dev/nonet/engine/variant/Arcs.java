package dev.nonet.engine.variant;

import java.util.Arrays;

/** The cells that stand in one relation to a cell keep only values that go with one of its own. */
final class Arcs implements Propagator {
  private final int[] cell;
  private final long[] partners;
  private int[] others = {};

  /** Takes, at {@code value - 1}, the values that go with that value of the cell. */
  Arcs(int cell, long[] partners) {
    this.cell = new int[] {cell};
    this.partners = partners;
  }

  boolean has(long[] relation) {
    return Arrays.equals(partners, relation);
  }

  void add(int other) {
    others = Arrays.copyOf(others, others.length + 1);
    others[others.length - 1] = other;
  }

  @Override
  public int[] cells() {
    return cell;
  }

  @Override
  public boolean propagate(Domains domains) {
    long allowed = 0;
    for (long rest = domains.masks[cell[0]]; rest != 0; rest &= rest - 1) {
      allowed |= partners[Long.numberOfTrailingZeros(rest)];
    }
    return domains.keep(others, allowed);
  }
}

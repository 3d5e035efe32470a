package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import java.util.Arrays;

/**
 * Arc consistency, from one cell to all that stand in the same relation to it: they keep only the
 * digits that go with one of its own.
 */
final class PairPropagator extends Propagator {
  private final long[] partners;
  private int[] others = {};

  /** Takes, for each digit of the cell, the mask of the digits that go with it. */
  PairPropagator(int cell, long[] partners) {
    super(new int[] {cell}, Cost.CHEAP);
    this.partners = partners;
  }

  /** Equal relations share one array. */
  boolean has(long[] relation) {
    return partners == relation;
  }

  void add(int other) {
    for (int known : others) {
      if (known == other) {
        return;
      }
    }
    others = Arrays.copyOf(others, others.length + 1);
    others[others.length - 1] = other;
  }

  @Override
  public boolean propagate(Domains domains) {
    long allowed = 0;
    for (long rest = domains.masks[cells[0]]; rest != 0; rest &= rest - 1) {
      allowed |= partners[Bits.first(rest)];
    }
    return domains.keep(others, allowed);
  }
}

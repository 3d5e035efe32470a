package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;

/** Cells whose values differ only under one option of a choice, so that they are no peers. */
final class DistinctPropagator extends Propagator {
  DistinctPropagator(int[] cells) {
    super(cells, Cost.CHEAP);
  }

  @Override
  public boolean propagate(Domains domains) {
    long placed = 0;
    for (int cell : cells) {
      long mask = domains.masks[cell];
      if (Bits.isSingle(mask) && (placed & mask) != 0) {
        return false;
      }
      placed |= Bits.isSingle(mask) ? mask : 0;
    }
    for (int cell : cells) {
      if (!Bits.isSingle(domains.masks[cell]) && !domains.keep(cell, ~placed)) {
        return false;
      }
    }
    return Bits.count(domains.union(cells)) >= cells.length;
  }
}

package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;

/** Hidden singles and locked candidates, for cells that hold every value exactly once. */
final class HousePropagator extends Propagator {
  private final PointingEliminations pointing;

  HousePropagator(int[] cells, PointingEliminations pointing) {
    super(cells, Cost.CHEAP);
    this.pointing = pointing;
  }

  @Override
  public boolean propagate(Domains domains) {
    long[] masks = domains.masks;
    long once = 0;
    long twice = 0;
    long placed = 0;
    for (int cell : cells) {
      long mask = masks[cell];
      twice |= once & mask;
      once |= mask;
      placed |= (mask & (mask - 1)) == 0 ? mask : 0;
    }
    if (once != Bits.below(cells.length)) {
      return false;
    }
    long hidden = once & ~twice & ~placed;
    if (hidden == 0) {
      return pointing.apply(domains, once & ~placed);
    }
    for (int cell : cells) {
      long own = masks[cell] & hidden;
      if (own != 0 && !(Bits.isSingle(own) && domains.keep(cell, own))) {
        return false;
      }
    }
    return true;
  }
}

package dev.nonet.engine.variant;

import dev.nonet.engine.Masks;

/** A house holds every value: hidden singles, and locked candidates. */
final class FullHouse implements Propagator {
  private final int[] cells;
  private final Shadows shadows;

  FullHouse(int[] cells, int[][] peers) {
    this.cells = cells;
    shadows = new Shadows(cells, peers);
  }

  @Override
  public int[] cells() {
    return cells;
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
    if (once != Masks.all(cells.length)) {
      return false;
    }
    long hidden = once & ~twice & ~placed;
    if (hidden == 0) {
      return shadows.cast(domains, once & ~placed);
    }
    for (int cell : cells) {
      long own = masks[cell] & hidden;
      if (own != 0 && !(Masks.isSingle(own) && domains.keep(cell, own))) {
        return false;
      }
    }
    return true;
  }
}

package dev.nonet.engine.variant;

import dev.nonet.engine.Masks;

/** Once a cell is decided, its peers lose its value. */
final class Exclusion implements Propagator {
  private final int[] cell;
  private final int[] peers;

  Exclusion(int cell, int[] peers) {
    this.cell = new int[] {cell};
    this.peers = peers;
  }

  @Override
  public int[] cells() {
    return cell;
  }

  @Override
  public boolean propagate(Domains domains) {
    long mask = domains.masks[cell[0]];
    return !Masks.isSingle(mask) || domains.keep(peers, ~mask);
  }
}

package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;

/** Forward checking: once a cell is decided, its peers lose its digit. */
final class PeerPropagator implements Propagator {
  private final int[] cell;
  private final int[] peers;

  PeerPropagator(int cell, int[] peers) {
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
    return !Bits.isSingle(mask) || domains.keep(peers, ~mask);
  }
}

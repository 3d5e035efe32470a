package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;

/** Forward checking: once a cell is decided, its peers lose its digit. */
final class PeerPropagator extends Propagator {
  private final int[] peers;

  PeerPropagator(int cell, int[] peers) {
    super(new int[] {cell}, Cost.CHEAP);
    this.peers = peers;
  }

  @Override
  public boolean propagate(Domains domains) {
    long mask = domains.masks[cells[0]];
    return !Bits.isSingle(mask) || domains.keep(peers, ~mask);
  }
}

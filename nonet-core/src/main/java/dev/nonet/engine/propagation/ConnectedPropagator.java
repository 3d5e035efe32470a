package dev.nonet.engine.propagation;

import dev.nonet.model.Connectivity;
import dev.nonet.puzzle.constraint.Connected;

/** Applies {@link Connectivity} to the cells of an area. */
final class ConnectedPropagator extends Propagator {
  private final Connectivity connectivity;
  private final long[] masks;

  ConnectedPropagator(Connected connected) {
    super(connected.cells(), Cost.COSTLY);
    connectivity = new Connectivity(connected);
    masks = new long[cells.length];
  }

  @Override
  public boolean propagate(Domains domains) {
    for (int i = 0; i < cells.length; i++) {
      masks[i] = domains.masks[cells[i]];
    }
    boolean possible = connectivity.narrow(masks);
    for (int i = 0; possible && i < cells.length; i++) {
      possible = domains.keep(cells[i], masks[i]);
    }
    return possible;
  }
}

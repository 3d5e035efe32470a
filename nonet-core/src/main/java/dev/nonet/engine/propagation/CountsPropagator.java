package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import dev.nonet.puzzle.constraint.Counts.Quota;
import java.util.List;

/**
 * Counts, for each quota, the cells that must meet it and those that can. Of a group of peers, only
 * one can hold any single value.
 */
final class CountsPropagator extends Propagator {
  private final List<int[][]> partitions;
  private final Quota[] quotas;
  private final PointingEliminations pointing;

  /** Takes the cells also as groups of peers, in one or more ways. */
  CountsPropagator(
      int[] cells, List<int[][]> partitions, List<Quota> quotas, PointingEliminations pointing) {
    super(cells, Cost.CHEAP);
    this.partitions = partitions;
    this.quotas = quotas.toArray(new Quota[0]);
    this.pointing = pointing;
  }

  @Override
  public boolean propagate(Domains domains) {
    long wanted = 0;
    long required = 0;
    // How many cells the quotas that are not yet met need in all.
    int needed = 0;
    for (Quota quota : quotas) {
      int sure = 0;
      int possible = 0;
      for (int cell : cells) {
        long mask = domains.masks[cell];
        sure += (mask & ~quota.mask()) == 0 ? 1 : 0;
        possible += (mask & quota.mask()) != 0 ? 1 : 0;
      }
      if (sure > quota.most()
          || possible < quota.least()
          || !narrow(domains, quota, sure, possible)) {
        return false;
      }
      if (sure < quota.least()) {
        wanted |= quota.mask();
        needed += quota.least();
        required |= Bits.isSingle(quota.mask()) ? quota.mask() : 0;
      }
    }
    return needed == 0 || (fill(domains, wanted, needed) && pointing.apply(domains, required));
  }

  private boolean narrow(Domains domains, Quota quota, int sure, int possible) {
    if (sure == quota.most() && possible > sure) {
      for (int cell : cells) {
        if ((domains.masks[cell] & ~quota.mask()) != 0) {
          domains.keep(cell, ~quota.mask());
        }
      }
    }
    if (sure >= quota.least()) {
      return true;
    }
    if (!Bits.isSingle(quota.mask())) {
      return fill(domains, quota.mask(), quota.least());
    }
    boolean isPossible = true;
    for (int i = 0; isPossible && i < partitions.size(); i++) {
      isPossible = placeInGroups(domains, partitions.get(i), quota.mask(), quota.least());
    }
    return isPossible;
  }

  /** If just enough cells can hold the values, they all do. */
  private boolean fill(Domains domains, long values, int needed) {
    int possible = 0;
    for (int cell : cells) {
      possible += (domains.masks[cell] & values) != 0 ? 1 : 0;
    }
    for (int i = 0; possible == needed && i < cells.length; i++) {
      if ((domains.masks[cells[i]] & values) != 0) {
        domains.keep(cells[i], values);
      }
    }
    return possible >= needed;
  }

  /** If just enough groups can hold a value, each does, so that a lone place is a hidden single. */
  private static boolean placeInGroups(Domains domains, int[][] groups, long value, int needed) {
    int possible = 0;
    for (int[] group : groups) {
      possible += (domains.union(group) & value) != 0 ? 1 : 0;
    }
    for (int i = 0; possible == needed && i < groups.length; i++) {
      int places = 0;
      int place = 0;
      for (int cell : groups[i]) {
        if ((domains.masks[cell] & value) != 0) {
          places++;
          place = cell;
        }
      }
      if (places == 1) {
        domains.keep(place, value);
      }
    }
    return possible >= needed;
  }
}

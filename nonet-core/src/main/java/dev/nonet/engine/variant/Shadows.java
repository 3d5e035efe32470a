package dev.nonet.engine.variant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Where the values of a group point. A value that the group must hold, and can hold only in cells
 * that are all peers of some outsider, is lost to that outsider.
 */
final class Shadows {
  private final int[] cells;

  // For each shadow: the group's cells that do not cast it, and the outsiders in it.
  private final int[][] clear;
  private final int[][] outsiders;

  /** Takes a group of up to 64 cells, and the peers of every cell. */
  Shadows(int[] cells, int[][] peers) {
    this.cells = cells;
    long[] seen = new long[peers.length];
    for (int i = 0; i < cells.length; i++) {
      for (int peer : peers[cells[i]]) {
        seen[peer] |= 1L << i;
      }
    }
    for (int cell : cells) {
      seen[cell] = 0;
    }
    int[] shaded = new int[seen.length];
    int count = 0;
    for (int cell = 0; cell < seen.length; cell++) {
      shaded[count] = cell;
      count += Long.bitCount(seen[cell]) > 1 ? 1 : 0;
    }
    List<int[]> clears = new ArrayList<>();
    List<int[]> shadows = new ArrayList<>();
    while (count > 0) {
      long casters = seen[shaded[count - 1]];
      int end = count;
      for (int i = count - 1; i >= 0; i--) {
        int cell = shaded[i];
        if (seen[cell] == casters) {
          shaded[i] = shaded[--count];
          shaded[count] = cell;
        }
      }
      clears.add(without(casters));
      shadows.add(Arrays.copyOfRange(shaded, count, end));
    }
    clear = clears.toArray(new int[0][]);
    outsiders = shadows.toArray(new int[0][]);
  }

  private int[] without(long positions) {
    int[] rest = new int[cells.length - Long.bitCount(positions)];
    for (int i = 0, count = 0; i < cells.length; i++) {
      if (((positions >>> i) & 1) == 0) {
        rest[count++] = cells[i];
      }
    }
    return rest;
  }

  /** Draws the consequences of the group's having to hold these values. */
  boolean cast(Domains domains, long required) {
    for (int shadow = 0; required != 0 && shadow < clear.length; shadow++) {
      long confined = required & ~domains.union(clear[shadow]);
      if (confined != 0 && !domains.keep(outsiders[shadow], ~confined)) {
        return false;
      }
    }
    return true;
  }
}

package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Locked candidates between a group and any peers. A digit that the group must hold, and can hold
 * only in cells that all see some outsider, is lost to that outsider.
 */
final class PointingEliminations {
  static final PointingEliminations NONE = new PointingEliminations(new int[0], null);

  /** What an array costs besides its items. */
  private static final int HEADER_INTS = 5;

  private final int[] cells;

  // Outsiders that see the same cells of the group form a class. For each class: the cells of the
  // group that it does not see, and its members.
  private int[][] unseen = {};
  private int[][] outsiders = {};
  private @Nullable PropagatorTables unbuilt;

  /** Takes a group of up to 64 cells. Many are never needed, so each is worked out on first use. */
  PointingEliminations(int[] cells, @Nullable PropagatorTables tables) {
    this.cells = cells;
    unbuilt = tables;
  }

  private void build(int[][] peers) {
    long[] seen = new long[peers.length];
    for (int i = 0; i < cells.length; i++) {
      for (int peer : peers[cells[i]]) {
        seen[peer] |= 1L << i;
      }
    }
    for (int cell : cells) {
      seen[cell] = 0;
    }
    int[] pending = new int[seen.length];
    int count = 0;
    for (int cell = 0; cell < seen.length; cell++) {
      pending[count] = cell;
      count += Long.bitCount(seen[cell]) > 1 ? 1 : 0;
    }
    List<int[]> unseenByClass = new ArrayList<>();
    List<int[]> classes = new ArrayList<>();
    while (count > 0) {
      long seenCells = seen[pending[count - 1]];
      int end = count;
      for (int i = count - 1; i >= 0; i--) {
        int cell = pending[i];
        if (seen[cell] == seenCells) {
          pending[i] = pending[--count];
          pending[count] = cell;
        }
      }
      unseenByClass.add(cellsAt(Bits.below(cells.length) & ~seenCells));
      classes.add(Arrays.copyOfRange(pending, count, end));
    }
    unseen = unseenByClass.toArray(new int[0][]);
    outsiders = classes.toArray(new int[0][]);
  }

  private int[] cellsAt(long positions) {
    int[] chosen = Bits.each(positions);
    Arrays.setAll(chosen, i -> cells[chosen[i]]);
    return chosen;
  }

  /** Returns about how many ints its tables take up. */
  private int size() {
    int size = 0;
    for (int index = 0; index < unseen.length; index++) {
      size += 2 * HEADER_INTS + unseen[index].length + outsiders[index].length;
    }
    return size;
  }

  /** Makes the eliminations that follow if the group must hold these digits. */
  boolean apply(Domains domains, long required) {
    PropagatorTables tables = unbuilt;
    if (tables != null && required != 0) {
      unbuilt = null;
      if (tables.hasRoom()) {
        build(tables.peersOfCell);
        tables.spend(size(), cells.length);
      }
    }
    for (int index = 0; required != 0 && index < unseen.length; index++) {
      long confined = required & ~domains.union(unseen[index]);
      if (confined != 0 && !domains.keep(outsiders[index], ~confined)) {
        return false;
      }
    }
    return true;
  }
}

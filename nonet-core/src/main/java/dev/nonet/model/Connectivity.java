package dev.nonet.model;

import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.dimensions.Runs;
import java.util.Arrays;

/**
 * Works out what a {@link Connected} area implies. Cells that it cannot reach are outside it, and
 * those without which it would fall apart are inside. The latter are articulation points, found by
 * one depth-first walk as in Tarjan's method. For one thread.
 */
public final class Connectivity {
  private final long area;

  /** The cells go by their index in the constraint. */
  private final int[][] neighbours;

  // For each cell of the walk: when it was reached, counting from 1; the earliest cell that its
  // subtree touches; whether that subtree has a cell of the area; and its next neighbour to visit.
  private final int[] reached;
  private final int[] earliest;
  private final boolean[] isNeeded;
  private final int[] nextNeighbour;
  private final int[] path;

  /** Prepares for one constraint. */
  public Connectivity(Connected connected) {
    int[] cells = connected.cells();
    area = connected.mask();
    neighbours = new int[cells.length][];
    for (int i = 0; i < cells.length; i++) {
      neighbours[i] =
          Arrays.stream(Runs.neighbours(connected.rule().shape(), cells[i]))
              .map(cell -> Arrays.binarySearch(cells, cell))
              .filter(index -> index >= 0)
              .toArray();
    }
    reached = new int[cells.length];
    earliest = new int[cells.length];
    isNeeded = new boolean[cells.length];
    nextNeighbour = new int[cells.length];
    path = new int[cells.length];
  }

  /** Narrows the masks of the constraint's cells, and returns false on a contradiction. */
  public boolean narrow(long[] masks) {
    int root = -1;
    int possible = 0;
    for (int cell = 0; cell < masks.length; cell++) {
      reached[cell] = 0;
      nextNeighbour[cell] = 0;
      isNeeded[cell] = (masks[cell] & ~area) == 0;
      root = isNeeded[cell] ? cell : root;
      possible += (masks[cell] & area) != 0 ? 1 : 0;
    }
    if (root < 0) {
      return possible > 0;
    }
    walk(root, masks);
    for (int cell = 0; cell < masks.length; cell++) {
      masks[cell] &= reached[cell] == 0 ? ~area : -1L;
      if (masks[cell] == 0) {
        return false;
      }
    }
    return true;
  }

  private void walk(int root, long[] masks) {
    int clock = 1;
    path[0] = root;
    reached[root] = clock;
    earliest[root] = clock;
    for (int depth = 0; depth >= 0; ) {
      int cell = path[depth];
      if (nextNeighbour[cell] < neighbours[cell].length) {
        int next = neighbours[cell][nextNeighbour[cell]++];
        if (reached[next] != 0) {
          earliest[cell] = Math.min(earliest[cell], reached[next]);
        } else if ((masks[next] & area) != 0) {
          reached[next] = ++clock;
          earliest[next] = clock;
          path[++depth] = next;
        }
      } else if (--depth >= 0) {
        int parent = path[depth];
        if (isNeeded[cell] && earliest[cell] >= reached[parent]) {
          masks[parent] &= area;
        }
        earliest[parent] = Math.min(earliest[parent], earliest[cell]);
        isNeeded[parent] |= isNeeded[cell];
      }
    }
  }
}

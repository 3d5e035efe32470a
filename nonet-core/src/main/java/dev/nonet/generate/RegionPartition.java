package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.Layout;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/** Invents jigsaw regions: neighbours trade cells at random, and each stays in one piece. */
final class RegionPartition {
  private static final int TRIES_FOR_A_CELL = 60;

  private final Geometry geometry;
  private final int regionSize;
  private final int[] regionOf;

  /** Starts from compact pieces of a path that winds through the grid, a few rows high. */
  private RegionPartition(Layout layout) {
    geometry = Geometry.of(layout);
    regionSize = layout.size();
    regionOf = new int[geometry.cellCount()];
    int height = layout.hasBoxes() ? layout.boxHeight() : (int) Math.sqrt(regionSize);
    int step = 0;
    for (int top = 0; top < geometry.rowCount(); top += height) {
      for (int i = 0; i < geometry.columnCount(); i++) {
        int column = top / height % 2 == 0 ? i : geometry.columnCount() - 1 - i;
        int rows = Math.min(height, geometry.rowCount() - top);
        for (int j = 0; j < rows; j++) {
          int row = top + (i % 2 == 0 ? j : rows - 1 - j);
          regionOf[geometry.cellAt(row, column)] = step++ / regionSize;
        }
      }
    }
  }

  static Layout invent(Layout layout, SeededRandom random) {
    RegionPartition regions = new RegionPartition(layout);
    for (int i = 0; i < TRIES_FOR_A_CELL * layout.cellCount(); i++) {
      regions.tryTrade(random);
    }
    return layout.withRegions(regions.regionOf);
  }

  private void tryTrade(SeededRandom random) {
    int cell = random.below(regionOf.length);
    int across = geometry.neighbour(cell, random.below(Geometry.SIDES));
    if (across == Geometry.NO_CELL || regionOf[across] == regionOf[cell]) {
      return;
    }
    int other = member(regionOf[across], random.below(regionSize));
    int wallsBefore = walls(cell) + walls(other);
    trade(cell, other);
    // Trades that add many walls are refused, or the regions would grow long and thin.
    boolean isTidy = walls(cell) + walls(other) <= wallsBefore + random.below(6);
    if (!isTidy || !isInOnePiece(cell) || !isInOnePiece(other)) {
      trade(cell, other);
    }
  }

  private int member(int region, int index) {
    int cell = -1;
    for (int seen = 0; seen <= index; seen += regionOf[cell] == region ? 1 : 0) {
      cell++;
    }
    return cell;
  }

  private void trade(int cell, int other) {
    int region = regionOf[cell];
    regionOf[cell] = regionOf[other];
    regionOf[other] = region;
  }

  private int walls(int cell) {
    int walls = 0;
    for (int side = 0; side < Geometry.SIDES; side++) {
      int next = geometry.neighbour(cell, side);
      walls += next != Geometry.NO_CELL && regionOf[next] != regionOf[cell] ? 1 : 0;
    }
    return walls;
  }

  private boolean isInOnePiece(int cell) {
    BitSet reached = new BitSet();
    Deque<Integer> open = new ArrayDeque<>();
    reached.set(cell);
    for (Integer from = cell; from != null; from = open.poll()) {
      for (int side = 0; side < Geometry.SIDES; side++) {
        int next = geometry.neighbour(from, side);
        if (next != Geometry.NO_CELL && regionOf[next] == regionOf[cell] && !reached.get(next)) {
          reached.set(next);
          open.add(next);
        }
      }
    }
    return reached.cardinality() == regionSize;
  }
}

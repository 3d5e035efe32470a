package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Invents jigsaw regions: neighbours trade cells at random, and each stays in one piece. */
final class RegionPartition {
  private static final int TRIES_FOR_A_CELL = 60;

  /** A smaller grid cannot be parted without a region that is a whole line. */
  private static final int SMALLEST_WITHOUT_LINES = 4;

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

  /** The regions have the symmetry if the boxes have it. */
  static Layout invent(Layout layout, Symmetry symmetry, SeededRandom random) {
    RegionPartition regions = new RegionPartition(layout);
    Symmetry kept = regions.keeps(symmetry) ? symmetry : Symmetry.NONE;
    for (int i = 0; i < TRIES_FOR_A_CELL * layout.cellCount() || regions.hasWholeLine(); i++) {
      regions.tryTrade(kept, random);
    }
    return layout.withRegions(regions.regionOf);
  }

  /**
   * Does the same one trade at a time, and takes back those after which the grid cannot be filled.
   * Under a rule of the whole grid, hardly any random regions could be.
   */
  static Layout inventFillable(
      Layout layout, Symmetry symmetry, SeededRandom random, Predicate<Layout> canBeFilled) {
    RegionPartition regions = new RegionPartition(layout);
    Symmetry kept = regions.keeps(symmetry) ? symmetry : Symmetry.NONE;
    for (int round = 0; round < layout.cellCount(); round++) {
      int[] before = regions.regionOf.clone();
      for (int i = 0; i < TRIES_FOR_A_CELL && Arrays.equals(before, regions.regionOf); i++) {
        regions.tryTrade(kept, random);
      }
      if (regions.hasWholeLine() || !canBeFilled.test(layout.withRegions(regions.regionOf))) {
        System.arraycopy(before, 0, regions.regionOf, 0, before.length);
      }
    }
    return layout.withRegions(regions.regionOf);
  }

  private boolean keeps(Symmetry symmetry) {
    Shape shape = geometry.layout().shape();
    long pairs =
        IntStream.range(0, regionOf.length)
            .map(cell -> regionOf[cell] * regionSize + regionOf[symmetry.image(shape, cell)])
            .distinct()
            .count();
    return geometry.layout().hasBoxes() && pairs == regionSize;
  }

  /** Such a region would say nothing that its row or its column does not. */
  private boolean hasWholeLine() {
    return regionSize >= SMALLEST_WITHOUT_LINES
        && IntStream.range(0, regionSize)
            .flatMap(i -> IntStream.of(geometry.row(i), geometry.column(i)))
            .mapToObj(line -> IntStream.of(geometry.cellsOf(line)))
            .anyMatch(cells -> cells.map(cell -> regionOf[cell]).distinct().count() == 1);
  }

  private void tryTrade(Symmetry symmetry, SeededRandom random) {
    int cell = random.below(regionOf.length);
    int across = geometry.neighbour(cell, random.below(Geometry.SIDES));
    if (across == Geometry.NO_CELL || regionOf[across] == regionOf[cell]) {
      return;
    }
    int other = member(regionOf[across], random.below(regionSize));
    List<Figure> pairs =
        new Figure(RuleShape.EDGE, new int[] {cell, other})
            .withImages(symmetry, geometry.layout().shape());
    int[] cells = pairs.stream().flatMapToInt(pair -> IntStream.of(pair.cells)).toArray();
    if (CellSet.of(cells).size() < cells.length) {
      return;
    }
    int wallsBefore = walls(cell) + walls(other);
    pairs.forEach(this::trade);
    // Trades that add many walls are refused, or the regions would grow long and thin.
    boolean isTidy = walls(cell) + walls(other) <= wallsBefore + random.below(6);
    if (!isTidy || !isInOnePiece(cell) || !isInOnePiece(other)) {
      pairs.forEach(this::trade);
    }
  }

  private int member(int region, int index) {
    int cell = -1;
    for (int seen = 0; seen <= index; seen += regionOf[cell] == region ? 1 : 0) {
      cell++;
    }
    return cell;
  }

  private void trade(Figure pair) {
    int region = regionOf[pair.cells[0]];
    regionOf[pair.cells[0]] = regionOf[pair.cells[1]];
    regionOf[pair.cells[1]] = region;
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

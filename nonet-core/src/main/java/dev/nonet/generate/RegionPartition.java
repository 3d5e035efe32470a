package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.model.CellSet;
import dev.nonet.model.GridSymmetry;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Invents jigsaw regions: neighbours trade cells at random, and each stays in one piece. */
final class RegionPartition {
  private static final int TRIES_FOR_A_CELL = 60;

  /** A smaller grid cannot be parted without a region that is a whole line. */
  private static final int SMALLEST_WITHOUT_LINES = 4;

  private static final int SIDES = 4;

  private final Layout layout;
  private final Shape grid;
  private final GridSymmetry symmetry;
  private final int size;
  private final int[] regionOf;

  /** For each cell, those to its left, right, top and bottom, or {@link Shape#NO_CELL}. */
  private final int[][] neighbours;

  /** Starts from compact pieces of a path that winds through the grid, a few rows high. */
  private RegionPartition(Layout layout, GridSymmetry wanted) {
    this.layout = layout;
    grid = layout.shape();
    size = layout.size();
    regionOf = new int[layout.cellCount()];
    neighbours = new int[regionOf.length][];
    Arrays.setAll(
        neighbours,
        it ->
            new int[] {
              grid.step(it, 0, -1), grid.step(it, 0, 1), grid.step(it, -1, 0), grid.step(it, 1, 0)
            });
    int height = layout.hasBoxes() ? layout.boxHeight() : (int) Math.sqrt(size);
    int step = 0;
    for (int top = 0; top < size; top += height) {
      for (int i = 0; i < size; i++) {
        int column = top / height % 2 == 0 ? i : size - 1 - i;
        int rows = Math.min(height, size - top);
        for (int j = 0; j < rows; j++) {
          int row = top + (i % 2 == 0 ? j : rows - 1 - j);
          regionOf[grid.cellAt(row, column)] = step++ / size;
        }
      }
    }
    symmetry = layout.hasBoxes() && keeps(wanted) ? wanted : GridSymmetry.NONE;
  }

  /** The regions have the symmetry if the boxes have it. */
  static Layout invent(Layout layout, GridSymmetry symmetry, SeededRandom random) {
    RegionPartition regions = new RegionPartition(layout, symmetry);
    for (int i = 0; i < TRIES_FOR_A_CELL * layout.cellCount() || regions.hasWholeLine(); i++) {
      regions.tryTrade(random);
    }
    return layout.withRegions(regions.regionOf);
  }

  /**
   * Does the same one trade at a time, and takes back those after which the grid cannot be filled.
   * Under a rule of the whole grid, hardly any random regions could be.
   */
  static Layout inventFillable(
      Layout layout, GridSymmetry symmetry, SeededRandom random, Predicate<Layout> canBeFilled) {
    RegionPartition regions = new RegionPartition(layout, symmetry);
    for (int round = 0; round < layout.cellCount(); round++) {
      int[] before = regions.regionOf.clone();
      for (int i = 0; i < TRIES_FOR_A_CELL && Arrays.equals(before, regions.regionOf); i++) {
        regions.tryTrade(random);
      }
      if (regions.hasWholeLine() || !canBeFilled.test(layout.withRegions(regions.regionOf))) {
        System.arraycopy(before, 0, regions.regionOf, 0, before.length);
      }
    }
    return layout.withRegions(regions.regionOf);
  }

  private boolean keeps(GridSymmetry wanted) {
    return IntStream.range(0, regionOf.length)
            .map(cell -> regionOf[cell] * size + regionOf[wanted.image(grid, cell)])
            .distinct()
            .count()
        == size;
  }

  /** Such a region would say nothing that its row or its column does not. */
  private boolean hasWholeLine() {
    return size >= SMALLEST_WITHOUT_LINES
        && Stream.of(House.Kind.ROW, House.Kind.COLUMN)
            .flatMap(kind -> layout.houses(kind).stream())
            .map(line -> IntStream.of(line.cells()))
            .anyMatch(cells -> cells.map(cell -> regionOf[cell]).distinct().count() == 1);
  }

  private void tryTrade(SeededRandom random) {
    int cell = random.below(regionOf.length);
    int across = neighbours[cell][random.below(SIDES)];
    if (across == Shape.NO_CELL || regionOf[across] == regionOf[cell]) {
      return;
    }
    int other = member(regionOf[across], random.below(size));
    List<Figure> pairs =
        new Figure(RuleShape.EDGE, new int[] {cell, other}).withImages(symmetry, grid);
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
    for (int next : neighbours[cell]) {
      walls += next != Shape.NO_CELL && regionOf[next] != regionOf[cell] ? 1 : 0;
    }
    return walls;
  }

  private boolean isInOnePiece(int cell) {
    return floodFill(cell, regionOf[cell], new BitSet()) == size;
  }

  /** Returns how many more cells of a region can be reached from a cell. */
  private int floodFill(int cell, int region, BitSet reached) {
    if (cell == Shape.NO_CELL || regionOf[cell] != region || reached.get(cell)) {
      return 0;
    }
    reached.set(cell);
    int count = 1;
    for (int next : neighbours[cell]) {
      count += floodFill(next, region, reached);
    }
    return count;
  }
}

package dev.nonet.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded puzzles for tests, made without any engine. */
public final class RandomPuzzles {
  private RandomPuzzles() {}

  /** Returns a random solution of a layout. Beyond rows, columns and boxes, keep to 9x9. */
  public static Grid solution(Layout layout, Random random) {
    if (layout.size() > 9 && layout.equals(Layout.ofBoxes(layout.boxHeight(), layout.boxWidth()))) {
      return shuffledPattern(layout, random);
    }
    int[][] peers = new int[layout.cellCount()][];
    for (int cell = 0; cell < peers.length; cell++) {
      int self = cell;
      peers[cell] =
          layout.houses().stream()
              .filter(house -> house.contains(self))
              .flatMapToInt(house -> IntStream.of(house.cells()))
              .toArray();
    }
    for (int attempt = 0; attempt < 10_000; attempt++) {
      int[] values = new int[layout.cellCount()];
      if (fill(values, 0, peers, layout.size(), random, new int[] {5_000})) {
        return Grid.of(layout.shape(), values);
      }
    }
    throw new IllegalArgumentException("found no solution for " + layout);
  }

  /** Returns small layouts that are not regular: one or two for each way of being so. */
  public static List<Layout> irregularLayouts() {
    return List.of(
        Layout.of(Shape.of(4, 4).withValues(0, 3)),
        Layout.of(Shape.of(4, 6)),
        Layout.of(Shape.of(4, 3).withValues(0, 3)),
        Layout.of(Shape.of(4, 4).withValues(1, 5)),
        Layout.of(Shape.of(3, 3).withValues(1, 9)),
        Layout.of(Shape.of(2, 4).withValues(0, 8)),
        Layout.of(Shape.of(4, 4).withLayer("shade", 5, 2).withLayer("sum", 1, 1)),
        Layout.of(Shape.overlapping(4, new int[] {0, 0}, new int[] {2, 2})),
        Layout.of(4).withRegions(List.of(new int[] {0, 1, 4, 8}, new int[] {6, 7, 11})));
  }

  /** Returns every grid that keeps the houses and the givens, by trying all values in all cells. */
  public static List<Grid> allFillings(Puzzle puzzle) {
    List<Grid> grids = List.of(puzzle.givens());
    for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
      int open = cell;
      if (puzzle.givens().value(cell) == 0) {
        grids =
            grids.stream()
                .flatMap(
                    grid ->
                        IntStream.rangeClosed(1, grid.size()).mapToObj(it -> grid.with(open, it)))
                .filter(grid -> Checker.checkGivens(Puzzle.of(puzzle.layout(), grid)).isEmpty())
                .toList();
      }
    }
    return grids;
  }

  /** Returns a puzzle with at least one solution and so many givens. */
  public static Puzzle solvable(Layout layout, int givens, Random random) {
    return Puzzle.of(layout, keep(solution(layout, random), givens, random));
  }

  /** Returns the grid with all but so many cells blanked. */
  public static Grid keep(Grid grid, int cells, Random random) {
    int[] values = new int[grid.shape().cellCount()];
    for (int cell : shuffled(values.length, random).subList(0, cells)) {
      values[cell] = grid.value(cell);
    }
    return Grid.of(grid.shape(), values);
  }

  /** Returns the puzzle with a random value in a random cell, which mostly makes it unsolvable. */
  public static Puzzle miswritten(Puzzle puzzle, Random random) {
    Layout layout = puzzle.layout();
    int cell = random.nextInt(layout.cellCount());
    return puzzle.withGivens(puzzle.givens().with(cell, 1 + random.nextInt(layout.size())));
  }

  private static boolean fill(
      int[] values, int cell, int[][] peers, int size, Random random, int[] patience) {
    if (cell == values.length) {
      return true;
    }
    long taken = 0;
    for (int peer : peers[cell]) {
      taken |= 1L << values[peer];
    }
    for (int index : shuffled(size, random)) {
      if ((taken >> (index + 1) & 1) == 0 && patience[0]-- > 0) {
        values[cell] = index + 1;
        if (fill(values, cell + 1, peers, size, random, patience)) {
          return true;
        }
      }
    }
    values[cell] = 0;
    return false;
  }

  private static Grid shuffledPattern(Layout layout, Random random) {
    int size = layout.size();
    int height = layout.boxHeight();
    int width = layout.boxWidth();
    List<Integer> labels = shuffled(size, random);
    List<Integer> rows = shuffledInGroups(width, height, random);
    List<Integer> columns = shuffledInGroups(height, width, random);
    int[] values = new int[size * size];
    for (int cell = 0; cell < values.length; cell++) {
      int row = rows.get(cell / size);
      int shift = row % height * width + row / height;
      values[cell] = 1 + labels.get((shift + columns.get(cell % size)) % size);
    }
    return Grid.of(values);
  }

  private static List<Integer> shuffledInGroups(int groups, int length, Random random) {
    List<Integer> order = new ArrayList<>();
    for (int group : shuffled(groups, random)) {
      shuffled(length, random).forEach(member -> order.add(group * length + member));
    }
    return order;
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(order, random);
    return order;
  }
}

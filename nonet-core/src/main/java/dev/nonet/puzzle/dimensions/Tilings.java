package dev.nonet.puzzle.dimensions;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A grid cut into regions or cages, as a label for each cell. */
public final class Tilings {
  private Tilings() {}

  /** Returns for each cell its box or jigsaw region, counted from 0, or -1 if it has neither. */
  public static int[] labels(Layout layout) {
    int[] labels = new int[layout.cellCount()];
    Arrays.fill(labels, -1);
    for (House house : Boxes.of(layout)) {
      for (int cell : house.cells()) {
        labels[cell] = house.number() - 1;
      }
    }
    return labels;
  }

  /** Returns for each cell of a square its row, which stands in for a region in other programs. */
  public static int[] rows(int size) {
    return IntStream.range(0, size * size).map(cell -> cell / size).toArray();
  }

  /** Returns the cells of each label, in the order of their first cells. -1 is no label. */
  public static List<int[]> pieces(int[] labels) {
    Map<Integer, IntStream.Builder> pieces = new LinkedHashMap<>();
    for (int cell = 0; cell < labels.length; cell++) {
      if (labels[cell] >= 0) {
        pieces.computeIfAbsent(labels[cell], label -> IntStream.builder()).add(cell);
      }
    }
    return pieces.values().stream().map(piece -> piece.build().toArray()).toList();
  }

  /** Returns whether the pieces cover the grid, and each has as many cells as a row. */
  public static boolean areHouses(List<int[]> pieces, int size) {
    return pieces.size() == size
        && pieces.stream().allMatch(piece -> piece.length == size)
        && pieces.stream().flatMapToInt(Arrays::stream).distinct().count() == (long) size * size;
  }

  /** Merges the lists that share a cell, and lists each cell once. */
  public static List<int[]> joined(List<int[]> lists) {
    Map<Integer, Integer> parents = new LinkedHashMap<>();
    for (int[] list : lists) {
      for (int cell : list) {
        parents.putIfAbsent(cell, cell);
        parents.put(root(parents, cell), root(parents, list[0]));
      }
    }
    Map<Integer, IntStream.Builder> areas = new LinkedHashMap<>();
    for (int cell : parents.keySet()) {
      areas.computeIfAbsent(root(parents, cell), root -> IntStream.builder()).add(cell);
    }
    return areas.values().stream().map(area -> area.build().toArray()).toList();
  }

  private static int root(Map<Integer, Integer> parents, int cell) {
    int root = cell;
    while (parents.getOrDefault(root, root) != root) {
      root = parents.getOrDefault(root, root);
    }
    parents.replace(cell, root);
    return root;
  }
}

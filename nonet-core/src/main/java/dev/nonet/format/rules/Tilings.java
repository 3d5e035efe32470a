package dev.nonet.format.rules;

import dev.nonet.format.cells.CellParser;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.dimensions.Boxes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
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

  /**
   * Returns whether the labels of a square draw as many regions as a row has cells, each of that
   * size and with every cell beside another of its label. No puzzle and no solution looks so.
   */
  static boolean isMapOfRegions(List<String> labels) {
    int size = CellParser.side(labels.size());
    if (size < 4 || size > Layout.maxSize()) {
      return false;
    }
    BitSet touching = new BitSet();
    for (int[] edge : edges(size)) {
      if (labels.get(edge[0]).equals(labels.get(edge[1]))) {
        touching.set(edge[0]);
        touching.set(edge[1]);
      }
    }
    return touching.cardinality() == labels.size()
        && areHouses(pieces(labels.stream().mapToInt(labels::indexOf).toArray()), size);
  }

  /**
   * Returns the two cells beside each inner edge, in Solo's order: left and right neighbours row by
   * row, then upper and lower ones column by column.
   */
  public static List<int[]> edges(int size) {
    List<int[]> edges = new ArrayList<>();
    for (int stride : new int[] {1, size}) {
      for (int line = 0; line < size; line++) {
        for (int place = 0; place + 1 < size; place++) {
          int cell = line * (size / stride) + place * stride;
          edges.add(new int[] {cell, cell + stride});
        }
      }
    }
    return edges;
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

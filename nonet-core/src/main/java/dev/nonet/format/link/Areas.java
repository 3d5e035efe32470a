package dev.nonet.format.link;

import dev.nonet.format.rules.PuzzleBuilder;
import dev.nonet.format.rules.Tilings;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Shape;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Sets of cells as editors draw them. */
public final class Areas {
  private Areas() {}

  /** Gives a puzzle these regions: as its boxes if they are such, and none if there are none. */
  public static void setRegions(PuzzleBuilder builder, List<int[]> regions) {
    builder.dropBoxes();
    if (regions.isEmpty()) {
      return;
    }
    Shape shape = builder.shape();
    int[] labels = Tilings.labels(Layout.ofBoxes(shape, 1, 1).withRegions(regions));
    int width = (int) IntStream.range(0, shape.columnCount()).filter(at -> labels[at] == 0).count();
    int height =
        (int) Arrays.stream(labels).filter(label -> label == 0).count() / Math.max(1, width);
    boolean mayBeBoxes =
        Math.min(height, width) > 1
            && shape.rowCount() % height == 0
            && shape.columnCount() % width == 0;
    if (mayBeBoxes && Arrays.equals(labels, Tilings.labels(Layout.ofBoxes(shape, height, width)))) {
      builder.setBoxes(height, width);
    } else {
      builder.setRegions(regions);
    }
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

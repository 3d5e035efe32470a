package dev.nonet.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The law of leftovers. Some rows hold the same values as equally many jigsaw regions, so the cells
 * that only the rows cover hold the same values as those that only the regions cover. Likewise for
 * columns.
 *
 * @param inside the cells that only the lines cover
 * @param outside the cells that only the regions cover
 */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record JigsawLeftovers(int[] inside, int[] outside) {
  /** Returns the leftovers at each border between lines, unless they are longer than a house. */
  public static List<JigsawLeftovers> of(Geometry geometry) {
    List<JigsawLeftovers> found = new ArrayList<>();
    boolean isJigsaw =
        geometry.isRegular() && geometry.boxCount() > 0 && !geometry.layout().hasBoxes();
    for (int lines = 1; isJigsaw && lines < geometry.boxCount(); lines++) {
      int border = lines;
      collect(geometry, lines, cell -> geometry.rowOf(cell) < border, found);
      collect(geometry, lines, cell -> geometry.columnOf(cell) < border, found);
    }
    return found;
  }

  /** Matches the first lines with the regions that overlap them most. */
  private static void collect(
      Geometry geometry, int lines, IntPredicate isInLines, List<JigsawLeftovers> found) {
    List<int[]> regions = new ArrayList<>();
    for (int region = 0; region < geometry.boxCount(); region++) {
      regions.add(geometry.cellsOf(region));
    }
    regions.sort(Comparator.comparingInt(region -> -select(List.of(region), isInLines).length));
    int[] inside = select(regions.subList(lines, regions.size()), isInLines);
    int[] outside = select(regions.subList(0, lines), isInLines.negate());
    if (inside.length > 0 && inside.length <= regions.get(0).length) {
      found.add(new JigsawLeftovers(inside, outside));
    }
  }

  private static int[] select(List<int[]> regions, IntPredicate test) {
    int[] chosen = new int[regions.size() * regions.get(0).length];
    int count = 0;
    for (int[] region : regions) {
      for (int cell : region) {
        if (test.test(cell)) {
          chosen[count++] = cell;
        }
      }
    }
    return Arrays.copyOf(chosen, count);
  }
}

package dev.nonet.puzzle.dimensions;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The extra houses of a layout, as the patterns that formats have a word for, and the others. */
public record ExtraHouses(boolean windows, boolean disjointGroups, List<House> others) {
  /** Finds the patterns that follow from the boxes. */
  public static ExtraHouses of(Layout layout) {
    List<House> others = new ArrayList<>(layout.houses(House.Kind.EXTRA));
    if (others.isEmpty() || !layout.hasBoxes()) {
      return listed(layout);
    }
    Layout boxes = Layout.ofBoxes(layout.shape(), layout.boxHeight(), layout.boxWidth());
    boolean windows = remove(others, boxes::withWindows);
    return new ExtraHouses(windows, remove(others, boxes::withDisjointGroups), others);
  }

  /** Finds no pattern. */
  public static ExtraHouses listed(Layout layout) {
    return new ExtraHouses(false, false, layout.houses(House.Kind.EXTRA));
  }

  /** Finds only the disjoint groups of a usual shape, as f-puzzles and SudokuPad know them. */
  public static ExtraHouses withoutWindows(Layout layout) {
    ExtraHouses found = of(layout);
    return found.windows || !layout.shape().isUsual() ? listed(layout) : found;
  }

  /** Takes a pattern off the front of the list, where reading puts it back. */
  private static boolean remove(List<House> houses, Supplier<Layout> pattern) {
    List<House> wanted;
    try {
      wanted = pattern.get().houses(House.Kind.EXTRA);
    } catch (IllegalArgumentException doesNotFitTheShape) {
      return false;
    }
    boolean found =
        !wanted.isEmpty()
            && houses.size() >= wanted.size()
            && IntStream.range(0, wanted.size())
                .allMatch(i -> Arrays.equals(houses.get(i).cells(), wanted.get(i).cells()));
    if (found) {
      houses.subList(0, wanted.size()).clear();
    }
    return found;
  }
}

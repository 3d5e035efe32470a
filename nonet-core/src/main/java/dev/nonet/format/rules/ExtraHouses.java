package dev.nonet.format.rules;

import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The extra houses of a layout, as the patterns that formats have a word for, and the others. */
public record ExtraHouses(boolean windows, boolean disjointGroups, List<House> others) {
  /** Finds the patterns that follow from the box shape of {@code shape}. */
  public static ExtraHouses of(Layout layout, Layout shape) {
    List<House> others = new ArrayList<>(layout.houses(House.Kind.EXTRA));
    if (others.isEmpty() || !shape.hasBoxes()) {
      return new ExtraHouses(false, false, others);
    }
    Layout boxes = Layout.ofBoxes(shape.shape(), shape.boxHeight(), shape.boxWidth());
    boolean windows = remove(others, boxes::withWindows);
    return new ExtraHouses(windows, remove(others, boxes::withDisjointGroups), others);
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

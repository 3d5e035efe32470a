package dev.nonet.logic.demand;

import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Two sets of houses. Each house holds every digit once, so apart from whole sets of digits, the
 * cells that only the first cover hold the same digits as those that only the second cover.
 *
 * @param inside the cells that only the first houses cover
 * @param outside those that only the second cover
 */
public record HouseDifference(
    List<Integer> houses, List<Integer> lessHouses, CellSet inside, CellSet outside) {
  /** Beyond this size there are too many choices of lines to try. */
  public static final int LARGEST_GRID = 9;

  /** Sets some houses against others. */
  public static HouseDifference of(
      List<Integer> houses, List<Integer> lessHouses, Geometry geometry) {
    CellSet first = cells(houses, geometry);
    CellSet second = cells(lessHouses, geometry);
    return new HouseDifference(houses, lessHouses, first.minus(second), second.minus(first));
  }

  /** Returns the same with the sides swapped. */
  public HouseDifference reversed() {
    return new HouseDifference(lessHouses, houses, outside, inside);
  }

  private static CellSet cells(List<Integer> houses, Geometry geometry) {
    return houses.stream().map(geometry::cells).reduce(CellSet.EMPTY, CellSet::or);
  }

  /** Returns each run of lines of a jigsaw against the regions that overlap it most. */
  public static List<HouseDifference> leftovers(Geometry geometry) {
    List<HouseDifference> found = new ArrayList<>();
    int size = geometry.isRegular() && !geometry.layout().hasBoxes() ? geometry.boxCount() : 0;
    for (int length = 1; length <= Math.min(size / 2, Byte.SIZE); length++) {
      for (int first = 0; first + length <= size; first++) {
        long run = Bits.below(length) << first;
        found.add(againstRegions(lines(run, geometry::row), geometry));
        found.add(againstRegions(lines(run, geometry::column), geometry));
      }
    }
    found.removeIf(it -> it.inside().isEmpty() || it.inside().size() > size);
    return found;
  }

  private static HouseDifference againstRegions(List<Integer> lines, Geometry geometry) {
    CellSet cells = cells(lines, geometry);
    return of(
        lines,
        IntStream.range(0, geometry.boxCount())
            .boxed()
            .sorted(Comparator.comparingInt(region -> -geometry.cells(region).countShared(cells)))
            .limit(lines.size())
            .sorted()
            .toList(),
        geometry);
  }

  /**
   * Returns the Phistomefel ring and those that swapping lines makes of it. It sets columns 1, 2, 8
   * and 9 against rows 3 and 7 and boxes 4 and 6, which leaves the corners against the ring.
   */
  public static List<HouseDifference> rings(Geometry geometry) {
    List<HouseDifference> found = new ArrayList<>();
    Layout layout = geometry.layout();
    if (!geometry.isRegular()
        || !layout.hasBoxes()
        || layout.size() != LARGEST_GRID
        || layout.boxWidth() != 3) {
      return found;
    }
    for (long rows : twoInDifferentThirds()) {
      for (long columns : twoInDifferentThirds()) {
        long outerColumns = thirdsAround(columns);
        int middleBand = Bits.first(~thirdsAround(rows)) / 3;
        List<Integer> less = new ArrayList<>(lines(rows, geometry::row));
        less.addAll(lines(columns, column -> 3 * middleBand + column / 3));
        found.add(of(lines(outerColumns & ~columns, geometry::column), less, geometry));
      }
    }
    return found;
  }

  /** The choice of the ring itself comes first. */
  private static List<Long> twoInDifferentThirds() {
    Set<Long> choices = new LinkedHashSet<>(List.of(Bits.of(2) | Bits.of(6)));
    for (int one = 0; one < LARGEST_GRID; one++) {
      for (int other = 3 * (one / 3 + 1); other < LARGEST_GRID; other++) {
        choices.add(Bits.of(one) | Bits.of(other));
      }
    }
    return List.copyOf(choices);
  }

  private static long thirdsAround(long two) {
    return (7L << (Bits.first(two) / 3 * 3)) | (7L << (Bits.last(two) / 3 * 3));
  }

  /** Returns the houses of some indexes. */
  public static List<Integer> lines(long indexes, IntUnaryOperator house) {
    return IntStream.of(Bits.each(indexes)).map(house).boxed().toList();
  }
}

package dev.nonet.logic.board;

import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Innies and outies. Houses have a known total. Taking cages from it leaves the cells that those
 * cages miss, less the cells with which they stick out.
 */
final class Leftovers {
  private final Geometry geometry;
  private final List<Sum> cages;
  private final List<Demand> found = new ArrayList<>();
  private final Set<List<CellSet>> known = new HashSet<>();

  private Leftovers(Geometry geometry, List<Sum> cages) {
    this.geometry = geometry;
    this.cages = cages;
    cages.forEach(cage -> known.add(List.of(CellSet.of(cage.cells()), CellSet.EMPTY)));
  }

  /** Returns the leftovers of each house, of neighbouring boxes, and of runs of rows or columns. */
  static List<Demand> of(Geometry geometry, List<Sum> cages) {
    Leftovers leftovers = new Leftovers(geometry, cages);
    for (int house = 0; house < geometry.houseCount(); house++) {
      leftovers.addArea(List.of(house));
    }
    for (int first = 0; geometry.isBox(first); first++) {
      for (int second = first + 1; geometry.isBox(second); second++) {
        if (leftovers.shareACage(first, second)) {
          leftovers.addArea(List.of(first, second));
        }
      }
    }
    for (int count = 2; count <= Math.min(geometry.size() - 1, 8); count++) {
      for (int first = 0; first + count <= geometry.size(); first++) {
        leftovers.addArea(IntStream.range(first, first + count).mapToObj(geometry::row).toList());
        leftovers.addArea(
            IntStream.range(first, first + count).mapToObj(geometry::column).toList());
      }
    }
    return leftovers.found;
  }

  private boolean shareACage(int first, int second) {
    return cages.stream()
        .anyMatch(
            cage ->
                inside(cage, geometry.cells(first)) > 0
                    && inside(cage, geometry.cells(second)) > 0);
  }

  private static int inside(Sum cage, CellSet area) {
    int count = 0;
    for (int cell : cage.cells()) {
      count += area.contains(cell) ? 1 : 0;
    }
    return count;
  }

  private void addArea(List<Integer> houses) {
    CellSet area = houses.stream().map(geometry::cells).reduce(CellSet.EMPTY, CellSet::or);
    add(houses, area, cage -> inside(cage, area) == cage.cells().length);
    add(houses, area, cage -> inside(cage, area) > 0);
    add(houses, area, cage -> 2 * inside(cage, area) > cage.cells().length);
  }

  private void add(List<Integer> houses, CellSet area, Predicate<Sum> isTaken) {
    int size = geometry.size();
    int total = houses.size() * size * (size + 1) / 2;
    List<Sum> taken = new ArrayList<>();
    CellSet covered = CellSet.EMPTY;
    for (Sum cage : cages) {
      if (isTaken.test(cage) && inside(cage, covered) == 0) {
        taken.add(cage);
        covered = covered.or(CellSet.of(cage.cells()));
        total -= cage.total();
      }
    }
    CellSet innies = area.minus(covered);
    CellSet outies = covered.minus(area);
    int count = innies.size() + outies.size();
    boolean onlyOuties = innies.isEmpty();
    CellSet added = onlyOuties ? outies : innies;
    CellSet subtracted = onlyOuties ? innies : outies;
    if (!taken.isEmpty()
        && count > 0
        && count <= 2 * size
        && known.add(List.of(added, subtracted))) {
      int[] cells =
          IntStream.concat(Arrays.stream(added.each()), Arrays.stream(subtracted.each())).toArray();
      int[] weights = Arrays.stream(cells).map(cell -> added.contains(cell) ? 1 : -1).toArray();
      found.add(
          new Demand(
              new Sum(taken.get(0).rule(), cells, weights, onlyOuties ? -total : total),
              houses,
              taken));
    }
  }
}

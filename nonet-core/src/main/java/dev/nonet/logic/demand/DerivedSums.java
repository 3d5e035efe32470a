package dev.nonet.logic.demand;

import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Equation;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The sums that a person derives: innies and outies of houses, the difference of two sums that
 * overlap, and the total of several that crowd into one house.
 */
final class DerivedSums {
  private static final int MOST_LINES = 8;
  private static final int MOST_IN_A_SET = 4;
  private static final int MOST_KEPT = 2000;

  /** So many sums on the border of a house are each tried both inside and outside it. */
  private static final int MOST_ON_A_BORDER = 5;

  private final Geometry geometry;
  private final int size;
  private final Checkpoint checkpoint;
  private final List<Sum> sums;
  private final SumArithmetic arithmetic;
  private final Set<Equation> known = new HashSet<>();
  private final List<Demand> found = new ArrayList<>();

  private DerivedSums(Model model, Checkpoint checkpoint) {
    this.checkpoint = checkpoint;
    geometry = model.geometry();
    size = model.values().count();
    sums = model.constraints(Sum.class);
    arithmetic = new SumArithmetic(model);
    for (Sum sum : sums) {
      arithmetic.startWith(List.of(), List.of());
      checkpoint.pass(model.cellCount());
      arithmetic.add(sum, 1);
      keep(2 * size);
    }
    found.clear();
  }

  /** Returns those that come from few houses, the simplest first. */
  static List<Demand> of(Model model, Checkpoint checkpoint) {
    DerivedSums derived = new DerivedSums(model, checkpoint);
    if (!derived.sums.isEmpty()) {
      for (int house = 0; house < model.geometry().houseCount(); house++) {
        derived.subtractFrom(List.of(house));
        derived.combineIn(model.geometry().cells(house));
      }
      derived.sums.forEach(derived::subtractFromItsHouses);
      derived.largerAreas().forEach(derived::subtractFrom);
    }
    return derived.found;
  }

  /** Returns those that come from two sets of houses which hold the same digits. */
  static List<Demand> bySetEquivalence(Model model, Checkpoint checkpoint) {
    DerivedSums derived = new DerivedSums(model, checkpoint);
    if (!derived.sums.isEmpty()) {
      HouseDifference.rings(model.geometry())
          .forEach(it -> derived.cancelIn(it.houses(), it.lessHouses()));
      derived.setRowsAgainstColumns();
    }
    derived.found.sort(Comparator.comparingInt(demand -> demand.cells().length));
    return derived.found.stream().limit(MOST_KEPT / 4).toList();
  }

  private void setRowsAgainstColumns() {
    int lines = geometry.isRegular() && size <= HouseDifference.LARGEST_GRID ? size : 0;
    long[] choices =
        LongStream.range(1, 1L << lines).filter(it -> Bits.count(it) <= MOST_IN_A_SET).toArray();
    List<List<Integer>> columnSets =
        LongStream.of(choices).mapToObj(it -> HouseDifference.lines(it, geometry::column)).toList();
    for (long choice : choices) {
      List<Integer> rows = HouseDifference.lines(choice, geometry::row);
      columnSets.stream()
          .filter(it -> Math.abs(rows.size() - it.size()) <= 1)
          .forEach(columns -> cancelIn(rows, columns));
    }
  }

  private void cancelIn(List<Integer> houses, List<Integer> lessHouses) {
    checkpoint.pass((long) size * size * sums.size());
    arithmetic.startWith(houses, lessHouses);
    arithmetic.cancelWith(sums, false);
    keep(size + size / 2);
  }

  private void subtractFrom(List<Integer> area) {
    if (!arithmetic.knows(area) || found.size() >= MOST_KEPT) {
      return;
    }
    checkpoint.poll();
    int mostTerms = area.size() <= 2 ? 2 * size : size + 3;
    takeAwayInside(area);
    keep(mostTerms);
    List<Sum> border =
        sums.stream().filter(sum -> !arithmetic.uses(sum) && reachesIn(sum, side(sum))).toList();
    arithmetic.cancelWith(sums, false);
    keep(mostTerms);
    boolean triesEach = area.size() == 1 && border.size() <= MOST_ON_A_BORDER;
    for (long chosen = triesEach ? 1 : -1; chosen != 0 && chosen < 1L << border.size(); chosen++) {
      takeAwayInside(area);
      for (int i = 0; i < border.size(); i++) {
        Sum sum = border.get(i);
        if (Bits.has(chosen, Math.min(i, Long.SIZE - 1)) && reachesIn(sum, side(sum))) {
          arithmetic.add(sum, side(sum));
        }
      }
      keep(size + 3);
    }
  }

  /** A sum that winds through most of several houses is better known by what it leaves of them. */
  private void subtractFromItsHouses(Sum sum) {
    CellSet cells = CellSet.of(sum.cells());
    for (int house = 0; house < geometry.houseCount() && cells.size() > size; house++) {
      List<Integer> area = new ArrayList<>();
      CellSet left = cells;
      for (int next = house; next < geometry.houseCount(); next++) {
        CellSet more = geometry.cells(next);
        if (2 * more.countShared(left) > size
            && more.countShared(left) == more.countShared(cells)) {
          area.add(next);
          left = left.minus(more);
        }
      }
      checkpoint.pass((long) size * geometry.houseCount());
      if (area.size() > 1 && arithmetic.knows(area)) {
        arithmetic.startWith(area, List.of());
        arithmetic.add(sum, side(sum));
        keep(size);
      }
    }
  }

  private void takeAwayInside(List<Integer> area) {
    arithmetic.startWith(area, List.of());
    arithmetic.cancelWith(sums, true);
  }

  /** Returns the sign with which a sum cancels the most. */
  private int side(Sum sum) {
    return arithmetic.saving(sum, 1) > arithmetic.saving(sum, -1) ? 1 : -1;
  }

  private boolean reachesIn(Sum sum, int sign) {
    return arithmetic.saving(sum, sign) > -Arrays.stream(sum.weights()).map(Math::abs).sum();
  }

  /** Adds up the sums that have several cells in a house, and subtracts those that overlap. */
  private void combineIn(CellSet house) {
    checkpoint.pass((long) size * sums.size());
    List<Sum> near =
        sums.stream()
            .filter(sum -> CellSet.of(sum.cells()).countShared(house) > 1)
            .limit(MOST_ON_A_BORDER + 2)
            .toList();
    for (int chosen = 3; chosen < 1 << near.size() && found.size() < MOST_KEPT; chosen++) {
      List<Sum> some = IntStream.of(Bits.each(chosen)).mapToObj(near::get).toList();
      if (some.size() == 2) {
        subtract(some.get(0), some.get(1));
      }
      if (some.size() > 1 && some.size() <= MOST_IN_A_SET) {
        addUp(some, house);
      }
    }
  }

  private void subtract(Sum one, Sum other) {
    arithmetic.startWith(List.of(), List.of());
    arithmetic.add(one, 1);
    if (CellSet.of(one.cells()).countShared(CellSet.of(other.cells())) > 1) {
      arithmetic.add(other, side(other));
      keep(Math.max(one.cells().length, other.cells().length));
    }
  }

  private void addUp(List<Sum> some, CellSet house) {
    arithmetic.startWith(List.of(), List.of());
    CellSet covered = CellSet.EMPTY;
    for (Sum sum : some) {
      int weightInside = 0;
      for (int i = 0; i < sum.cells().length; i++) {
        weightInside += house.contains(sum.cells()[i]) ? Integer.signum(sum.weights()[i]) : 0;
      }
      int sign = weightInside < 0 ? -1 : 1;
      CellSet side =
          CellSet.of(
              IntStream.range(0, sum.cells().length)
                  .filter(i -> sign * sum.weights()[i] > 0)
                  .map(i -> sum.cells()[i])
                  .toArray());
      if (side.countShared(house) < 2 || side.intersects(covered)) {
        return;
      }
      covered = covered.or(side);
      arithmetic.add(sum, sign);
    }
    // Cages that lie wholly in a house say no more together than its innies do.
    if (!house.containsAll(covered) || !some.stream().allMatch(Sum::isPlain)) {
      keep(2 * size);
    }
  }

  private void keep(int mostTerms) {
    Demand demand = arithmetic.result(mostTerms);
    if (demand != null && known.add(Equation.of((Sum) demand.constraint()))) {
      found.add(demand);
    }
  }

  /** Returns blocks of boxes, runs of lines, and each row with each column, the smallest first. */
  private List<List<Integer>> largerAreas() {
    List<List<Integer>> areas = new ArrayList<>(blocksOfBoxes());
    int lineCount = Math.min(geometry.rowCount(), geometry.columnCount());
    for (int length = 2; length < lineCount && length <= MOST_LINES; length++) {
      for (int first = 0; first + length <= lineCount; first++) {
        areas.add(IntStream.range(first, first + length).mapToObj(geometry::row).toList());
        areas.add(IntStream.range(first, first + length).mapToObj(geometry::column).toList());
      }
    }
    areas.sort(Comparator.comparingInt(List::size));
    for (int row = 0; row < lineCount && geometry.isRegular(); row++) {
      for (int column = 0; column < lineCount; column++) {
        areas.add(List.of(geometry.row(row), geometry.column(column)));
      }
    }
    return areas;
  }

  /** A block grows by a box with which it shares a sum. */
  private List<List<Integer>> blocksOfBoxes() {
    List<List<Integer>> blocks = new ArrayList<>();
    IntStream.range(0, geometry.boxCount()).forEach(box -> blocks.add(List.of(box)));
    Set<List<Integer>> seen = new HashSet<>();
    for (int i = 0; i < blocks.size() && blocks.size() < MOST_KEPT / 4; i++) {
      List<Integer> block = blocks.get(i);
      checkpoint.pass((long) size * sums.size());
      CellSet cells = block.stream().map(geometry::cells).reduce(CellSet.EMPTY, CellSet::or);
      CellSet reached =
          sums.stream()
              .map(sum -> CellSet.of(sum.cells()))
              .filter(cells::intersects)
              .reduce(CellSet.EMPTY, CellSet::or);
      for (int box = 0; box < geometry.boxCount() && block.size() < MOST_IN_A_SET; box++) {
        List<Integer> larger = Stream.concat(block.stream(), Stream.of(box)).sorted().toList();
        CellSet next = geometry.cells(box);
        if (next.intersects(reached) && !next.intersects(cells) && seen.add(larger)) {
          blocks.add(larger);
        }
      }
    }
    return blocks.subList(geometry.boxCount(), blocks.size());
  }
}

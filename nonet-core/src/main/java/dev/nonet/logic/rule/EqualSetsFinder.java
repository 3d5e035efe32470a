package dev.nonet.logic.rule;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.HouseDifference;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.EqualSets;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Where two groups of cells hold the same digits, each has any few digits as often as the other. If
 * one is sure to have them as often as the other can, both are settled.
 */
public final class EqualSetsFinder {
  private final Board board;
  private final Geometry geometry;
  private final TechniqueId technique;
  private final DeductionCollector collector;
  private final List<Holders> holdersOfEachSet = new ArrayList<>();

  /** The cells that must hold one of some digits, and those that can. */
  private record Holders(long digits, CellSet certain, CellSet possible) {}

  private EqualSetsFinder(Board board, TechniqueId technique, DeductionCollector collector) {
    this.board = board;
    this.technique = technique;
    this.collector = collector;
    geometry = board.geometry();
    CellSet all = CellSet.of(IntStream.range(0, board.cellCount()).toArray());
    LongStream sets =
        board.digitCount() <= HouseDifference.LARGEST_GRID
            ? LongStream.range(1, board.values().all())
                .filter(it -> 2 * Bits.count(it) <= board.digitCount())
            : IntStream.range(0, board.digitCount()).mapToLong(Bits::of);
    for (long digits : sets.toArray()) {
      holdersOfEachSet.add(
          new Holders(
              digits,
              all.where(it -> (board.possible(it) & ~digits) == 0),
              all.where(it -> (board.possible(it) & digits) != 0)));
    }
  }

  /** Searches the leftovers of a jigsaw. */
  public static void findLeftovers(Board board, DeductionCollector collector) {
    new EqualSetsFinder(board, TechniqueId.LEFTOVERS, collector)
        .search(HouseDifference.leftovers(board.geometry()));
  }

  /** Searches the rings, and sets rows against columns. */
  public static void findEquivalence(Board board, DeductionCollector collector) {
    if (board.geometry().isRegular() && board.digitCount() <= HouseDifference.LARGEST_GRID) {
      EqualSetsFinder finder = new EqualSetsFinder(board, TechniqueId.SET_EQUIVALENCE, collector);
      finder.search(board.rules().rings());
      for (Holders holders : finder.holdersOfEachSet) {
        if (collector.budget().poll()) {
          finder.searchLines(holders);
        }
      }
    }
  }

  private void search(List<HouseDifference> differences) {
    for (HouseDifference difference : differences) {
      for (HouseDifference side : List.of(difference, difference.reversed())) {
        for (Holders holders : collector.mayContinue() ? holdersOfEachSet : List.<Holders>of()) {
          compare(side, holders);
        }
      }
    }
  }

  /** Once the rows are chosen, each column is taken or left on its own, whichever counts more. */
  private void searchLines(Holders holders) {
    int size = board.digitCount();
    int each = Bits.count(holders.digits());
    long[] certain = new long[size];
    long[] possible = new long[size];
    Arrays.setAll(certain, i -> geometry.slots(geometry.column(i), holders.certain()));
    Arrays.setAll(possible, i -> geometry.slots(geometry.column(i), holders.possible()));
    for (long rows = 1; rows < Bits.below(size); rows++) {
      if (2 * Bits.count(rows) > size + 1) {
        continue; // The other lines leave the same cells.
      }
      long columns = 0;
      int counted = 0;
      for (int i = 0; i < size; i++) {
        int ifTaken = each - Bits.count(possible[i] & ~rows);
        int ifLeft = Bits.count(certain[i] & rows);
        columns |= ifTaken > ifLeft ? Bits.of(i) : 0;
        counted += Math.max(ifTaken, ifLeft);
      }
      if (counted == each * Bits.count(rows) && columns != 0) {
        compare(
            HouseDifference.of(
                HouseDifference.lines(rows, geometry::row),
                HouseDifference.lines(columns, geometry::column),
                geometry),
            holders);
      }
    }
  }

  private void compare(HouseDifference sides, Holders holders) {
    List<Integer> houses = sides.houses();
    List<Integer> lessHouses = sides.lessHouses();
    CellSet inside = sides.inside();
    CellSet outside = sides.outside();
    long digits = holders.digits();
    int needed =
        inside.countShared(holders.certain())
            - (houses.size() - lessHouses.size()) * Bits.count(digits);
    boolean isTight = needed == outside.countShared(holders.possible());
    if (!isTight
        && (technique != TechniqueId.LEFTOVERS
            || !Bits.isSingle(digits)
            || needed <= outside.countShared(holders.certain()))) {
      return;
    }
    CellSet certain = inside.and(holders.certain());
    CellSet possible = outside.and(holders.possible());
    CellSet undecided = possible.minus(holders.certain());
    Conclusion conclusion =
        isTight
            ? Conclusion.removing(board, undecided, ~digits)
                .and(Conclusion.removing(board, inside.minus(certain), digits))
            : undecided.isEmpty()
                ? Conclusion.NONE
                : Conclusion.removingAround(board, undecided, Bits.first(digits));
    if (conclusion.isEmpty() || inside.isEmpty() || outside.isEmpty()) {
      return;
    }
    int complexity = Bits.count(digits) + houses.size();
    collector.add(
        technique,
        Rank.of(technique.rating() + 2 * (Bits.count(digits) - 1), complexity, 0),
        conclusion,
        new EqualSets(houses, lessHouses, inside, outside, digits, certain, possible, isTight));
  }
}

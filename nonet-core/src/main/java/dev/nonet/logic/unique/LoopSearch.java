package dev.nonet.logic.unique;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.UniquenessThreat.DeadlyPattern;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the deadly patterns whose cells all still have both digits. From a cell with just those two
 * it keeps giving a partner to a cell that is alone in some house. Partners take opposite sides, as
 * they would take opposite digits.
 */
final class LoopSearch {
  private static final int BOTH_SIDES = 3;

  private final Board board;
  private final Geometry geometry;
  private final DeductionCollector collector;
  private final List<DeadlyPattern> found = new ArrayList<>();
  private final int[] loop;

  /** For each house, bit 0 or 1 is set if the loop has a cell of that side in it. */
  private final int[] sidesIn;

  private long pair;

  private LoopSearch(Board board, DeductionCollector collector) {
    this.board = board;
    this.geometry = board.geometry();
    this.collector = collector;
    loop = new int[2 * geometry.rowCount()];
    sidesIn = new int[geometry.houseCount()];
  }

  /** Returns the patterns with at most two guardians, or with one extra digit in any number. */
  static List<DeadlyPattern> patterns(Board board, DeductionCollector collector) {
    LoopSearch search = new LoopSearch(board, collector);
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (board.count(cell) == 2) {
        search.pair = board.candidates(cell);
        search.add(cell, 1, 0, 0, 0);
      }
    }
    return search.found;
  }

  private void add(int cell, int side, int length, int guardiansSoFar, long extrasSoFar) {
    long own = board.candidates(cell) & ~pair;
    int guardians = guardiansSoFar + (own == 0 ? 0 : 1);
    long extras = extrasSoFar | own;
    boolean foundFromEarlierCell = own == 0 && length > 0 && cell < loop[0];
    if (foundFromEarlierCell || (guardians > 2 && Bits.count(extras) > 1)) {
      return;
    }
    for (int house : geometry.housesOf(cell)) {
      if ((sidesIn[house] & side) != 0) {
        return;
      }
    }
    loop[length] = cell;
    toggle(cell, side);
    extend(length + 1, guardians, extras);
    toggle(cell, side);
  }

  private void toggle(int cell, int side) {
    for (int house : geometry.housesOf(cell)) {
      sidesIn[house] ^= side;
    }
  }

  private void extend(int length, int guardians, long extras) {
    int house = houseWithLoneCell(length);
    if (house == Geometry.NO_HOUSE) {
      found.add(DeadlyPattern.of(board, CellSet.of(Arrays.copyOf(loop, length)), pair));
      return;
    }
    long partners = board.slotsWith(house, Bits.first(pair));
    partners &= board.slotsWith(house, Bits.first(pair & (pair - 1)));
    for (long rest = partners; rest != 0 && collector.mayContinue(); rest &= rest - 1) {
      int partner = geometry.cell(house, Bits.first(rest));
      if (!isInLoop(partner, length)) {
        add(partner, BOTH_SIDES ^ sidesIn[house], length, guardians, extras);
      }
    }
  }

  private int houseWithLoneCell(int length) {
    for (int i = length - 1; i >= 0; i--) {
      for (int house : geometry.housesOf(loop[i])) {
        if (sidesIn[house] != BOTH_SIDES) {
          return house;
        }
      }
    }
    return Geometry.NO_HOUSE;
  }

  private boolean isInLoop(int cell, int length) {
    for (int i = 0; i < length; i++) {
      if (loop[i] == cell) {
        return true;
      }
    }
    return false;
  }
}

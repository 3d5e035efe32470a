package dev.nonet.logic.als;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * N cells of a house with n + 1 digits between them. Should it lose one digit, it holds all the
 * others.
 */
public final class AlmostLockedSet {
  private final CellSet cells;
  private final long digits;
  private final CellSet[] holders;
  private final CellSet[] commonPeers;

  private AlmostLockedSet(Board board, CellSet cells, long digits) {
    this.cells = cells;
    this.digits = digits;
    holders = new CellSet[board.digitCount()];
    commonPeers = new CellSet[board.digitCount()];
    for (int digit : Bits.each(digits)) {
      holders[digit] = board.cellsWith(cells, digit);
      commonPeers[digit] = board.cellsWith(board.peers().seeingAll(holders[digit]), digit);
    }
  }

  /** Returns the almost locked sets of a board, smallest first. */
  public static List<AlmostLockedSet> all(Board board, DeductionCollector collector) {
    Map<CellSet, AlmostLockedSet> sets = new LinkedHashMap<>();
    long[] candidates = new long[board.digitCount()];
    for (int count = 1; count <= mostCells(board); count++) {
      int digitCount = count + 1;
      for (int next = 0; next < board.geometry().houseCount() && collector.mayContinue(); next++) {
        int house = next;
        Combinations.within(
            board.candidatesBySlot(house, candidates),
            -1L,
            count,
            digitCount,
            (slots, digits) -> {
              if (Bits.count(digits) == digitCount) {
                sets.computeIfAbsent(
                    board.geometry().cells(house, slots),
                    cells -> new AlmostLockedSet(board, cells, digits));
              }
            });
      }
    }
    return List.copyOf(sets.values());
  }

  /**
   * Each cell of a house doubles the number of its sets, so large grids keep to small sets. So do
   * puzzles with rules, whose houses are often empty.
   */
  static int mostCells(Board board) {
    return board.digitCount() <= 9 && !board.hasRules()
        ? board.digitCount() - 1
        : board.digitCount() <= 16 ? 4 : 3;
  }

  /** Returns its cells. */
  public CellSet cells() {
    return cells;
  }

  /** Returns its digits. */
  public long digits() {
    return digits;
  }

  CandidateSet candidates() {
    return new CandidateSet(cells, digits);
  }

  boolean has(int digit) {
    return Bits.has(digits, digit);
  }

  /** Returns those of its cells that have the digit, which must be one of its own. */
  public CellSet holders(int digit) {
    return holders[digit];
  }

  /** Returns the cells that have the digit and see all of its {@link #holders}. */
  public CellSet commonPeers(int digit) {
    return commonPeers[digit];
  }
}

package dev.nonet.logic.unique;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import java.util.List;

/**
 * Unique rectangles of types 1 to 5, and the same arguments on longer loops. Some guardian of a
 * {@link DeadlyPattern} holds an extra digit, and the types differ in what follows from that.
 */
public final class UniqueLoopFinder implements Finder {
  private static final int LARGEST_SUBSET = 7;
  private static final List<TechniqueId> RECTANGLE_TYPES =
      List.of(
          TechniqueId.UNIQUE_RECTANGLE_1,
          TechniqueId.UNIQUE_RECTANGLE_2,
          TechniqueId.UNIQUE_RECTANGLE_3,
          TechniqueId.UNIQUE_RECTANGLE_4,
          TechniqueId.UNIQUE_RECTANGLE_5);

  @Override
  public void find(Board board, DeductionCollector collector) {
    if (board.isUnique()) {
      for (DeadlyPattern pattern : LoopSearch.patterns(board, collector)) {
        exploit(board, pattern, true, collector);
      }
    }
  }

  /**
   * Adds what follows from a pattern; the scale takes no subset of over half a house's open cells.
   */
  static void exploit(
      Board board, DeadlyPattern pattern, boolean smallSubsetsOnly, DeductionCollector collector) {
    CellSet guardians = pattern.guardians(board);
    long extras = board.candidates(guardians) & ~pattern.pair();
    if (guardians.size() == 1) {
      collector.add(start(board, pattern, 1, 0).removing(board, guardians, pattern.pair()));
    } else if (Bits.count(extras) == 1) {
      int type = board.geometry().housesHolding(guardians).length > 0 ? 2 : 5;
      collector.add(
          start(board, pattern, type, 0).removingAround(board, guardians, Bits.first(extras)));
    }
    if (guardians.size() == 2) {
      for (int house : board.geometry().housesHolding(guardians)) {
        GuardianSubsets subsets = new GuardianSubsets(board, house, guardians, extras);
        if (Bits.count(extras) > 1) {
          joinSubset(subsets, pattern, smallSubsetsOnly, collector);
        }
        confineDigit(board, pattern, house, guardians, collector);
      }
    }
  }

  /** Type 3: the two guardians act as one cell of a subset. */
  private static void joinSubset(
      GuardianSubsets subsets,
      DeadlyPattern pattern,
      boolean smallOnly,
      DeductionCollector collector) {
    Board board = subsets.board();
    int open = Bits.count(board.openSlots(subsets.house()));
    int largest = Math.min(LARGEST_SUBSET, smallOnly ? open / 2 : open - 2);
    for (int size = Bits.count(subsets.extras()); size <= largest; size++) {
      int otherCells = size - 1;
      subsets.naked(size, () -> start(board, pattern, 3, otherCells), collector);
      if (2 * size < open) {
        subsets.hidden(
            size, pattern.pair(), () -> start(board, pattern, 3, otherCells - 1), collector);
      }
    }
  }

  /** Type 4: one guardian must hold one digit of the pair, so neither can hold the other. */
  private static void confineDigit(
      Board board,
      DeadlyPattern pattern,
      int house,
      CellSet guardians,
      DeductionCollector collector) {
    for (int digit : Bits.each(pattern.pair())) {
      CellSet places = board.cellsWith(house, digit);
      if (places.equals(guardians)) {
        collector.add(
            start(board, pattern, 4, 0)
                .in(house)
                .with(Role.PIVOT, places, Bits.of(digit))
                .removing(board, guardians, pattern.pair() & ~Bits.of(digit)));
      }
    }
  }

  private static Deduction start(Board board, DeadlyPattern pattern, int type, int bonus) {
    int cells = pattern.cells().size();
    TechniqueId technique = cells == 4 ? RECTANGLE_TYPES.get(type - 1) : TechniqueId.UNIQUE_LOOP;
    int rating = cells >= 10 ? 50 : TechniqueId.UNIQUE_RECTANGLE_1.rating() + (cells - 4) / 2;
    // The scale counts type 5 as type 2.
    return pattern
        .deduction(technique, board)
        .ranked(Rank.of(rating + bonus, 0, type == 5 ? 2 : type));
  }
}

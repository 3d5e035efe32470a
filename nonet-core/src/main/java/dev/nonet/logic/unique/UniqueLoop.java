package dev.nonet.logic.unique;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.Tactic;
import java.util.List;

/**
 * Unique rectangles of types 1 to 5, and the same arguments on longer loops. Some guardian of a
 * {@link DeadlyPattern} holds an extra digit, and the types differ in what follows from that.
 */
public final class UniqueLoop implements Finder {
  private static final int LARGEST_SUBSET = 7;
  private static final List<Tactic> RECTANGLE_TYPES =
      List.of(
          Tactic.UNIQUE_RECTANGLE_1,
          Tactic.UNIQUE_RECTANGLE_2,
          Tactic.UNIQUE_RECTANGLE_3,
          Tactic.UNIQUE_RECTANGLE_4,
          Tactic.UNIQUE_RECTANGLE_5);

  @Override
  public void find(Board board, Finds finds) {
    if (board.isUnique()) {
      for (DeadlyPattern pattern : LoopSearch.patterns(board, finds)) {
        exploit(board, pattern, true, finds);
      }
    }
  }

  /**
   * Adds what follows from a pattern; the scale takes no subset of over half a house's open cells.
   */
  static void exploit(Board board, DeadlyPattern pattern, boolean smallSubsetsOnly, Finds finds) {
    CellSet guardians = pattern.guardians(board);
    long extras = board.candidates(guardians) & ~pattern.pair();
    if (guardians.size() == 1) {
      finds.add(start(board, pattern, 1, 0).removing(board, guardians, pattern.pair()));
    } else if (Bits.count(extras) == 1) {
      int type = board.geometry().housesHolding(guardians).length > 0 ? 2 : 5;
      finds.add(
          start(board, pattern, type, 0).removingAround(board, guardians, Bits.first(extras)));
    }
    if (guardians.size() == 2) {
      for (int house : board.geometry().housesHolding(guardians)) {
        GuardedSubsets subsets = new GuardedSubsets(board, house, guardians, extras);
        if (Bits.count(extras) > 1) {
          joinSubset(subsets, pattern, smallSubsetsOnly, finds);
        }
        confineDigit(board, pattern, house, guardians, finds);
      }
    }
  }

  /** Type 3: the two guardians act as one cell of a subset. */
  private static void joinSubset(
      GuardedSubsets subsets, DeadlyPattern pattern, boolean smallOnly, Finds finds) {
    Board board = subsets.board();
    int open = Bits.count(board.openSlots(subsets.house()));
    int largest = Math.min(LARGEST_SUBSET, smallOnly ? open / 2 : open - 2);
    for (int size = Bits.count(subsets.extras()); size <= largest; size++) {
      int otherCells = size - 1;
      subsets.naked(size, () -> start(board, pattern, 3, otherCells), finds);
      if (2 * size < open) {
        subsets.hidden(size, pattern.pair(), () -> start(board, pattern, 3, otherCells - 1), finds);
      }
    }
  }

  /** Type 4: one guardian must hold one digit of the pair, so neither can hold the other. */
  private static void confineDigit(
      Board board, DeadlyPattern pattern, int house, CellSet guardians, Finds finds) {
    for (int digit : Bits.each(pattern.pair())) {
      CellSet places = board.cellsWith(house, digit);
      if (places.equals(guardians)) {
        finds.add(
            start(board, pattern, 4, 0)
                .in(house)
                .with(Role.PIVOT, places, Bits.of(digit))
                .removing(board, guardians, pattern.pair() & ~Bits.of(digit)));
      }
    }
  }

  private static Deduction start(Board board, DeadlyPattern pattern, int type, int bonus) {
    int cells = pattern.cells().size();
    Tactic tactic = cells == 4 ? RECTANGLE_TYPES.get(type - 1) : Tactic.UNIQUE_LOOP;
    int rating = cells >= 10 ? 50 : Tactic.UNIQUE_RECTANGLE_1.rating() + (cells - 4) / 2;
    // The scale counts type 5 as type 2.
    return pattern
        .deduction(tactic, board)
        .ranked(Rank.of(rating + bonus, 0, type == 5 ? 2 : type));
  }
}

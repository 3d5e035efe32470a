package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import java.util.ArrayList;
import java.util.List;

/** The only two places of a digit in a house, told apart so that a pattern can use either end. */
record ConjugatePair(int house, int near, int far) {
  /** Returns the pairs of a digit, each both ways round. */
  static List<ConjugatePair> of(Board board, int digit) {
    List<ConjugatePair> pairs = new ArrayList<>();
    for (int house = 0; house < board.geometry().houseCount(); house++) {
      if (Bits.count(board.places(house, digit)) == 2) {
        int[] cells = board.cellsWith(house, digit).each();
        pairs.add(new ConjugatePair(house, cells[0], cells[1]));
        pairs.add(new ConjugatePair(house, cells[1], cells[0]));
      }
    }
    return pairs;
  }
}

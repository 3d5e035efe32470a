package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.List;

/** The only two places of a digit in a house, told apart so that a pattern can use either end. */
public record ConjugatePair(int house, int near, int far) {
  /** Returns the pairs of a digit, each both ways round. */
  public static List<ConjugatePair> of(Board board, int digit) {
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

  /** Returns both ends. */
  public CellSet cells() {
    return CellSet.of(near, far);
  }

  void draw(Diagram diagram, int digit) {
    diagram
        .bases(List.of(house))
        .highlight(Role.PIVOT, CellSet.of(near), digit)
        .highlight(Role.PINCER, CellSet.of(far), digit);
  }
}

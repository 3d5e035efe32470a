package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Tactic;

/** The last open cell of a house takes the digit that the house lacks. */
public final class FullHouse implements Finder {
  @Override
  public void find(Board board, Finds finds) {
    Geometry geometry = board.geometry();
    for (int house = 0; house < geometry.houseCount() && !finds.isSatisfied(); house++) {
      long open = board.openSlots(house);
      if (Bits.count(open) == 1) {
        int cell = geometry.cell(house, Bits.first(open));
        int digit = Bits.first(board.candidates(cell));
        finds.add(Deduction.by(Tactic.FULL_HOUSE).in(house).placing(cell, digit));
      }
    }
  }
}

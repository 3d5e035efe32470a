package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Tactic;

/** A cell with only one candidate takes it. */
public final class NakedSingle implements Finder {
  @Override
  public void find(Board board, Finds finds) {
    for (int cell = 0; cell < board.cellCount() && !finds.isSatisfied(); cell++) {
      if (board.count(cell) == 1) {
        int digit = Bits.first(board.candidates(cell));
        finds.add(Deduction.by(Tactic.NAKED_SINGLE).placing(cell, digit));
      }
    }
  }
}

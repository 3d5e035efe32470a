package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.Tactic;

/** When n cells of a house have only n digits between them, the rest of the house loses those. */
public record NakedSubset(Tactic tactic, int cells) implements Finder {
  @Override
  public void find(Board board, Finds finds) {
    long[] candidates = new long[board.size()];
    for (int house = 0; house < board.geometry().houseCount() && !finds.isSatisfied(); house++) {
      if (Bits.count(board.openSlots(house)) > cells) {
        findIn(board, house, board.candidatesBySlot(house, candidates), finds);
      }
    }
  }

  private void findIn(Board board, int house, long[] candidates, Finds finds) {
    Geometry geometry = board.geometry();
    Combinations.locked(
        candidates,
        cells,
        (slots, digits) -> {
          long losers = Combinations.meeting(candidates, digits) & ~slots;
          if (losers != 0) {
            finds.add(
                Deduction.by(tactic)
                    .covering(house)
                    .with(Role.SET, geometry.cells(house, slots), digits)
                    .removing(board, geometry.cells(house, losers), digits));
          }
        });
  }
}

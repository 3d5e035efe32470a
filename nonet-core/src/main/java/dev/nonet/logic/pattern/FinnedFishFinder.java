package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import dev.nonet.model.Orientation;

/**
 * A fish but for its fins: candidates of its base lines outside its cover lines. Either a fin is
 * true or the fish holds, so a cell that the fish would clear and that sees every fin is cleared.
 * It is sashimi if some base line has fewer than two places besides its fins.
 */
public record FinnedFishFinder(TechniqueId finned, TechniqueId sashimi, int lineCount)
    implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    for (Orientation orientation : board.geometry().orientations()) {
      for (int digit = 0; digit < board.digitCount() && !collector.isSatisfied(); digit++) {
        long[] places = FishLines.places(board, orientation, digit);
        for (int line = 0; line < places.length && collector.mayContinue(); line++) {
          for (int slot : Bits.each(places[line])) {
            findEliminating(board, orientation, digit, places, line, slot, collector);
          }
        }
      }
    }
  }

  /**
   * Looks for fish that eliminate one candidate. Any place that it sees can be a fin, so the rest
   * must form a plain fish, with the candidate's own cover line among the covers.
   */
  private void findEliminating(
      Board board,
      Orientation orientation,
      int digit,
      long[] places,
      int line,
      int slot,
      DeductionCollector collector) {
    Geometry geometry = board.geometry();
    CellSet seen = board.peers().of(geometry.cell(orientation.bases()[line], slot));
    long[] unseen = new long[places.length];
    for (int other = 0; other < places.length; other++) {
      unseen[other] = Bits.of(slot);
      for (long rest = places[other]; rest != 0; rest &= rest - 1) {
        int cell = geometry.cell(orientation.bases()[other], Bits.first(rest));
        unseen[other] |= seen.contains(cell) ? 0 : Long.lowestOneBit(rest);
      }
    }
    Combinations.locked(
        unseen,
        lineCount,
        (bases, covers) -> {
          boolean hasFin = false;
          boolean isSashimi = false;
          for (int base : Bits.each(bases)) {
            hasFin |= (places[base] & ~covers) != 0;
            isSashimi |= Bits.count(places[base] & covers) < 2;
          }
          if (hasFin && Bits.count(covers) == lineCount) {
            collector.add(
                FishLines.fish(
                    isSashimi ? sashimi : finned, board, orientation, digit, bases, covers));
          }
        });
  }
}

package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Tactic;

/**
 * When n rows can hold a digit only in n columns, the rest of those columns loses it; likewise with
 * rows and columns swapped.
 */
public record Fish(Tactic tactic, int lineCount) implements Finder {
  @Override
  public void find(Board board, Finds finds) {
    for (Lines lines : Lines.values()) {
      for (int digit = 0; digit < board.size() && !finds.isSatisfied(); digit++) {
        findFor(board, lines, digit, finds);
      }
    }
  }

  private void findFor(Board board, Lines lines, int digit, Finds finds) {
    long[] places = lines.places(board, digit);
    Combinations.locked(
        places,
        lineCount,
        (bases, covers) -> {
          if (Combinations.meeting(places, covers) != bases) {
            finds.add(lines.fish(tactic, board, digit, bases, covers));
          }
        });
  }
}

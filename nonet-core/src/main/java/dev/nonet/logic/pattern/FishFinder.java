package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Combinations;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Orientation;

/**
 * When n rows can hold a digit only in n columns, the rest of those columns loses it; likewise with
 * rows and columns swapped.
 */
public record FishFinder(TechniqueId technique, int lineCount) implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    for (Orientation orientation : board.geometry().orientations()) {
      for (int digit = 0; digit < board.digitCount() && !collector.isSatisfied(); digit++) {
        findFor(board, orientation, digit, collector);
      }
    }
  }

  private void findFor(
      Board board, Orientation orientation, int digit, DeductionCollector collector) {
    long[] places = FishLines.places(board, orientation, digit);
    Combinations.locked(
        places,
        lineCount,
        (bases, covers) -> {
          if (Combinations.meeting(places, covers) != bases) {
            collector.add(FishLines.fish(technique, board, orientation, digit, bases, covers));
          }
        });
  }
}

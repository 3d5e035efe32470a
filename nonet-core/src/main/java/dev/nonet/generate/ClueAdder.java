package dev.nonet.generate;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SeededRandom;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.scale.ScaleSolver;
import org.jspecify.annotations.Nullable;

/**
 * Brings a puzzle without rules down into a band of ratings. It solves until it is stuck, gives a
 * cell that is still open, and solves on, which wastes neither a given nor a rating.
 */
final class ClueAdder {
  /** Most givens make a puzzle too easy at once, so others are tried. */
  private static final int ATTEMPTS = 12;

  private final RatingBand band;
  private final SeededRandom random;
  private final SearchBudget budget;

  ClueAdder(RatingBand band, SeededRandom random, Limits limits) {
    this.band = band;
    this.random = random;
    this.budget = new SearchBudget(limits);
  }

  /**
   * Returns these clues and any more that are needed, or null if the puzzle is or becomes too easy.
   * A given changes the steps before it too, so only a rating can confirm the result.
   */
  @Nullable ClueSet fit(ClueSet clues) {
    // The steps below the band are the same under any ceiling, so they need not be taken again.
    Board stuck = boardOf(clues);
    if (solves(stuck, band.lowest() - 1)) {
      return null;
    }
    if (solves(stuck, band.highest())) {
      return clues;
    }
    for (int i = 0; i < ATTEMPTS; i++) {
      ClueSet eased = withMoreClues(clues, stuck.copy());
      if (!solves(boardOf(eased), band.lowest() - 1)) {
        return eased;
      }
    }
    return null;
  }

  private ClueSet withMoreClues(ClueSet clues, Board board) {
    ClueSet eased = new ClueSet(clues);
    do {
      for (int cell : eased.giveMore(random, board::isOpen)) {
        if (board.isOpen(cell)) {
          board.apply(Literal.on(cell, board.model().ranks().digit(eased.givens[cell])));
        }
      }
    } while (!solves(board, band.highest()) && budget.stop() == null);
    return eased;
  }

  private static Board boardOf(ClueSet clues) {
    return Board.of(Position.of(clues.puzzle()), true);
  }

  private boolean solves(Board board, int ceiling) {
    return ScaleSolver.solve(board, ceiling, budget, step -> {}) == Stop.FINISHED;
  }
}

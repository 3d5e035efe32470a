package dev.nonet.rate.scale;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.search.StepSearch;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import java.util.List;
import java.util.Objects;

/**
 * The scale has no steps for rules, so a puzzle with rules goes by those of its explanation, unless
 * the {@link PlainRulePath} solves it.
 */
public final class ExtendedScale {
  private ExtendedScale() {}

  /**
   * Adds the steps for a unique puzzle to a path, and returns why they end.
   *
   * @param ceiling the rating in tenths above which to give up, with {@link Stop#ENOUGH}
   * @param budget the time that is left of the limits
   */
  public static Stop solve(
      Puzzle puzzle, int ceiling, Limits limits, SearchBudget budget, PathRating path) {
    List<PathStep> plain = ceiling < PlainRulePath.RATING ? null : PlainRulePath.of(puzzle, budget);
    if (plain != null) {
      plain.forEach(path::add);
      return Stop.FINISHED;
    }
    // The explanation may do all the work that the limits allow, whatever the plain path has done.
    SearchBudget afresh = new SearchBudget(limits.withCancellation(() -> !budget.poll()));
    Board board = Board.of(Position.of(puzzle), true);
    board.prepareRules(afresh);
    StepSearch search = StepSearch.usual(ceiling);
    while (!board.isFull()) {
      Deduction step = search.easiest(board, afresh);
      // What a search had found when it was cut short may be harder than it needs to be.
      Stop cutShort = afresh.stop();
      if (cutShort != null) {
        return Objects.requireNonNullElse(budget.stop(), cutShort);
      }
      if (step == null || step.rating() > ceiling) {
        return ceiling == Integer.MAX_VALUE ? Stop.STUCK : Stop.ENOUGH;
      }
      path.accept(step);
      step.conclusion().applyTo(board);
    }
    return Stop.FINISHED;
  }
}

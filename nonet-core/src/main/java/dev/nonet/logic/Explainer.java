package dev.nonet.logic;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.wording.Phrases;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Stop;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/**
 * Solves as a person would, always by the easiest step and never by a guess. Immutable and
 * thread-safe.
 *
 * <pre>{@code
 * Explainer explainer = Explainer.create();
 * System.out.println(explainer.hint(position).text(1)); // Look at box 4.
 * for (Step step : explainer.explain(Position.of(puzzle)).steps()) {
 *   System.out.println(step);
 * }
 * }</pre>
 */
public final class Explainer {
  private final Limits limits;
  private final StepSearch search;

  private Explainer(Limits limits, StepSearch search) {
    this.limits = Objects.requireNonNull(limits);
    this.search = search;
  }

  /**
   * Returns an explainer with no limits. It knows every technique but the direct ones, which it
   * gives as an elimination and then a single, and the family {@code complex-fish}, for which it
   * gives chains.
   */
  public static Explainer create() {
    return new Explainer(Limits.NONE, StepSearch.usual());
  }

  /** Returns this explainer with other limits, which count afresh for each call. */
  public Explainer withLimits(Limits limits) {
    return new Explainer(limits, search);
  }

  /** Returns this explainer keeping to these techniques. */
  public Explainer withTechniques(Collection<Technique> techniques) {
    return new Explainer(limits, StepSearch.chosen(techniques));
  }

  /** Returns the player's mistakes or, if there are none, the easiest step. */
  public Hint hint(Position position) {
    return hint(position, false);
  }

  /**
   * Returns the player's mistakes or, if there are none, each technique's simplest step for every
   * placement and elimination that it can make. Unless the techniques were {@linkplain
   * #withTechniques chosen}, a step rated 6.2 or more is listed only if it shows something new, and
   * forcing chains only if nothing else is.
   */
  public Hint allHints(Position position) {
    return hint(position, true);
  }

  private Hint hint(Position position, boolean all) {
    SearchBudget budget = new SearchBudget(limits);
    PositionReview review = PositionReview.of(position, limits, budget);
    Board board = review.board();
    if (!review.canGoOn() || !review.mistakes().isEmpty() || board.isFull()) {
      return new Hint(review, List.of(), review.stop());
    }
    Phrases phrases = Phrases.of(board.model());
    List<Step> steps = new ArrayList<>();
    for (Deduction found : all ? search.all(board, budget) : search.easiest(board, budget)) {
      steps.add(new Step(found, board, phrases));
    }
    return new Hint(review, steps, stop(budget, !steps.isEmpty()));
  }

  /** Returns every step from a position to the solution, or as far as the techniques reach. */
  public Explanation explain(Position position) {
    SearchBudget budget = new SearchBudget(limits);
    PositionReview review = PositionReview.of(position, limits, budget);
    if (!review.canGoOn()) {
      return new Explanation(review, List.of(), review.stop());
    }
    Board board = review.board();
    Phrases phrases = Phrases.of(board.model());
    List<Step> steps = new ArrayList<>();
    while (!board.isFull()) {
      List<Deduction> next = search.easiest(board, budget);
      if (next.isEmpty()) {
        return new Explanation(review, steps, stop(budget, false));
      }
      steps.add(new Step(next.get(0), board, phrases));
      next.get(0).conclusion().applyTo(board);
    }
    return new Explanation(review, steps, Stop.FINISHED);
  }

  private static Stop stop(SearchBudget budget, boolean found) {
    return Objects.requireNonNullElse(budget.stop(), found ? Stop.FINISHED : Stop.STUCK);
  }
}

package dev.nonet.logic;

import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.search.StepSearch;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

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
  private final boolean partialMarks;

  private Explainer(Limits limits, StepSearch search, boolean partialMarks) {
    this.limits = Objects.requireNonNull(limits);
    this.search = search;
    this.partialMarks = partialMarks;
  }

  /**
   * Returns an explainer with no limits. It knows every technique but the direct ones, which it
   * gives as an elimination and then a single, and the family {@code complex-fish}, for which it
   * gives chains.
   */
  public static Explainer create() {
    return new Explainer(Limits.NONE, StepSearch.usual(Integer.MAX_VALUE), false);
  }

  /** Returns this explainer with other limits, which count afresh for each call. */
  public Explainer withLimits(Limits limits) {
    return new Explainer(limits, search, partialMarks);
  }

  /** Returns this explainer keeping to these techniques. */
  public Explainer withTechniques(Collection<Technique> techniques) {
    Set<TechniqueId> chosen = EnumSet.noneOf(TechniqueId.class);
    techniques.forEach(technique -> chosen.add(technique.key()));
    return new Explainer(limits, new StepSearch(chosen, true), partialMarks);
  }

  /**
   * Returns this explainer treating marks as partial, or as complete, which is the default. Partial
   * marks are notes of only some candidates, as most players write them, and so are neither
   * mistakes nor grounds for a step. They cannot record an elimination either, so a {@link
   * #hint(Position) hint} then goes on to the next placement.
   */
  public Explainer withPartialMarks(boolean partial) {
    return new Explainer(limits, search, partial);
  }

  /** Returns the player's mistakes or, if there are none, the easiest step. */
  public Hint hint(Position position) {
    return partialMarks ? query(position).toNextPlacement() : query(position).easiest();
  }

  /**
   * Returns the player's mistakes or, if there are none, the steps that lead to a cell's value, and
   * no others. There are none if the cell is filled, or if the techniques do not reach it.
   *
   * @throws IndexOutOfBoundsException if the puzzle has no such cell
   */
  public Hint hint(Position position, int cell) {
    Objects.checkIndex(cell, position.puzzle().layout().cellCount());
    return query(position).toCell(cell);
  }

  /**
   * Returns the player's mistakes or, if there are none, each technique's simplest step for every
   * placement and elimination that it can make. Unless the techniques were {@linkplain
   * #withTechniques chosen}, a step rated 6.2 or more is listed only if it shows something new, and
   * forcing chains only if nothing else is.
   */
  public Hint allHints(Position position) {
    return query(position).all();
  }

  /** Returns every step from a position to the solution, or as far as the techniques reach. */
  public Explanation explain(Position position) {
    return query(position).explain(false);
  }

  /**
   * Goes as far as {@link #explain}, but leaves out the eliminations that no later step uses, and
   * the steps that have no others. Each step holds on the candidates that those before it leave. If
   * a limit is reached, nothing is left out.
   */
  public Explanation explainBriefly(Position position) {
    return query(position).explain(true);
  }

  /**
   * Returns a grade for each move, on the position that the givens and the right moves before it
   * leave. A wrong move is not made. The limits count for all moves together.
   *
   * @throws IndexOutOfBoundsException if the puzzle lacks a move's cell or value
   */
  public List<MoveGrade> grade(Puzzle puzzle, List<Move> moves) {
    MoveGrader grader = new MoveGrader(puzzle, search, limits);
    return moves.stream().map(grader::grade).toList();
  }

  private StepQuery query(Position position) {
    Position unmarked = Position.of(position.puzzle()).withEntries(position.entries());
    return new StepQuery(partialMarks ? unmarked : position, search, limits);
  }
}

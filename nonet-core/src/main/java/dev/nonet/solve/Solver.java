package dev.nonet.solve;

import dev.nonet.engine.SearchBudget;
import dev.nonet.engine.SearchRun;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Solves one puzzle at a time. Immutable and thread-safe.
 *
 * <pre>{@code
 * Solver solver = Solver.create().withLimits(Limits.NONE.withTime(Duration.ofSeconds(10)));
 * Result result = solver.solve(puzzle);
 * if (result.verdict() == Verdict.UNIQUE) {
 *   System.out.println(result.solution().orElseThrow());
 * }
 * }</pre>
 *
 * <p>Of several solutions, a release always finds the same ones, on any machine and also in a
 * {@link BatchSolver}. A later release may find others.
 */
public final class Solver {
  private final Strategy strategy;
  private final Limits limits;

  private Solver(Strategy strategy, Limits limits) {
    this.strategy = Objects.requireNonNull(strategy);
    this.limits = Objects.requireNonNull(limits);
  }

  /** Returns a solver with {@link Strategy#AUTO} and no limits. */
  public static Solver create() {
    return new Solver(Strategy.AUTO, Limits.NONE);
  }

  /** Returns this solver with another strategy. */
  public Solver withStrategy(Strategy strategy) {
    return new Solver(strategy, limits);
  }

  /** Returns this solver with other limits, which count afresh for each puzzle. */
  public Solver withLimits(Limits limits) {
    return new Solver(strategy, limits);
  }

  /** Finds a solution, and then either a second one or the proof that there is none. */
  public Result solve(Puzzle puzzle) {
    return reach(puzzle, Goal.PROOF);
  }

  /** Finds a solution, without looking for a second. */
  public Result solveFirst(Puzzle puzzle) {
    return reach(puzzle, Goal.FIRST);
  }

  /**
   * Counts solutions up to a limit.
   *
   * @throws IllegalArgumentException if the limit is below 1
   */
  public Result count(Puzzle puzzle, long limit) {
    return reach(puzzle, Goal.counting(limit));
  }

  /**
   * Hands solutions to an action as they are found, up to a limit. The result keeps none of them.
   *
   * @throws IllegalArgumentException if the limit is below 1
   */
  public Result forEachSolution(Puzzle puzzle, long limit, Consumer<? super Grid> action) {
    SearchBudget budget = new SearchBudget(limits);
    SearchRun run =
        new SearchRun(
            puzzle.layout().shape(), budget, Goal.counting(limit).wanted(), limit, action::accept);
    return search(puzzle, run, budget, List.of());
  }

  /** Finds, for each cell, the values that it has in some solution. The limits cover all of it. */
  public TrueCandidates trueCandidates(Puzzle puzzle) {
    SearchBudget budget = new SearchBudget(limits);
    Result start = searchGenerally(puzzle, Goal.PROOF, budget);
    return new TrueCandidateSearch(puzzle, strategy.engine(puzzle), budget).complete(start);
  }

  Result reach(Puzzle puzzle, Goal goal) {
    SearchBudget budget = new SearchBudget(limits);
    Result quick =
        strategy == Strategy.AUTO && puzzle.isClassic()
            ? ClassicSearch.run(puzzle, goal, limits, budget)
            : null;
    return quick != null ? quick : searchGenerally(puzzle, goal, budget);
  }

  private Result searchGenerally(Puzzle puzzle, Goal goal, SearchBudget budget) {
    List<Grid> kept = new ArrayList<>();
    return search(
        puzzle,
        new SearchRun(puzzle.layout().shape(), budget, goal.wanted(), goal.kept(), kept::add),
        budget,
        kept);
  }

  private Result search(Puzzle puzzle, SearchRun run, SearchBudget budget, List<Grid> kept) {
    if (!strategy.honours(puzzle)) {
      throw new IllegalArgumentException(
          "the strategy " + strategy + " cannot honour " + beyondRegularHouses(puzzle));
    }
    if (run.poll()) {
      strategy.engine(puzzle).search(puzzle, run);
    }
    Effort effort = new Effort(run.guesses(), run.backtracks(), budget.elapsedNanos());
    return new Result(puzzle, run.solutions(), run.stop(), kept, run.remaining(), effort);
  }

  private static String beyondRegularHouses(Puzzle puzzle) {
    if (!puzzle.rules().isEmpty()) {
      return puzzle.rules().get(0).name();
    }
    Shape shape = puzzle.layout().shape();
    return shape.isUsual() ? "regions that do not fill the grid" : "a " + shape;
  }
}

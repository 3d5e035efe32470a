package dev.nonet.solve.clues;

import dev.nonet.engine.SearchBudget;
import dev.nonet.model.Checkpoint;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Solves many puzzles within one set of limits. Each such <em>probe</em> also has a cap on its own
 * work, so that a hard one does not starve the rest. Caps count work and never time, so a finished
 * search has the same result on every machine. For one thread.
 */
public final class Prober {
  /** The cap of a probe that may take all that is left. */
  static final long NO_CAP = Long.MAX_VALUE;

  /** Setting up a probe costs about one guess for so many cells. */
  private static final int CELLS_PER_GUESS = 4;

  private final SearchBudget budget;
  private final Limits limits;
  private final Limits whileBudgetLasts;

  /** Starts the clock. */
  public Prober(Limits limits) {
    SearchBudget started = new SearchBudget(limits);
    budget = started;
    this.limits = limits;
    whileBudgetLasts = Limits.NONE.withCancellation(() -> !started.poll());
  }

  /** Runs tasks until all are finished or a limit is reached. The one with least work goes next. */
  public void run(List<? extends Task> tasks) {
    long[] work = new long[tasks.size()];
    try {
      while (budget.poll()) {
        int next = -1;
        for (int i = 0; i < work.length; i++) {
          if (!tasks.get(i).isFinished() && (next < 0 || work[i] < work[next])) {
            next = i;
          }
        }
        if (next < 0) {
          return;
        }
        long before = budget.spent();
        tasks.get(next).step();
        work[next] += budget.spent() - before;
      }
    } catch (Checkpoint.LimitReached reached) {
      // The budget knows which limit it was, and each task what it has found so far.
    }
  }

  /** Returns the limit that has been reached, or else {@link Stop#FINISHED}. */
  public Stop stop() {
    return Objects.requireNonNullElse(budget.stop(), Stop.FINISHED);
  }

  /** Returns a checkpoint for work within a {@link Task#step} that is not a probe. */
  public Checkpoint checkpoint() {
    return new Checkpoint(budget::poll);
  }

  /** Counts the work of building the tables of a puzzle. */
  public void spendSetUp(Puzzle puzzle) {
    budget.spend(1 + puzzle.layout().cellCount() / CELLS_PER_GUESS);
  }

  /** Solves the puzzle itself, with the whole of the limits. It must be the first probe. */
  public Result solveOriginal(Puzzle puzzle) {
    Result result = Solver.create().withLimits(limits).solve(puzzle);
    budget.spend(result.effort().orElseThrow().guesses());
    return result;
  }

  /** Looks for two solutions, and keeps them. */
  public Result solve(Puzzle puzzle, long cap) {
    return probe(puzzle, cap, solver -> solver.solve(puzzle));
  }

  /** Hands up to so many solutions to an action. */
  public Result enumerate(Puzzle puzzle, int most, long cap, Consumer<Grid> action) {
    return probe(puzzle, cap, solver -> solver.forEachSolution(puzzle, most, action));
  }

  /** Tests the claim that a puzzle has no solution. */
  public Outcome isUnsolvable(Puzzle puzzle, long cap) {
    return switch (probe(puzzle, cap, solver -> solver.count(puzzle, 1)).verdict()) {
      case NONE -> Outcome.PROVED;
      case UNKNOWN -> Outcome.UNDECIDED;
      case UNIQUE, SEVERAL, SOLVABLE -> Outcome.REFUTED;
    };
  }

  /** Tests the claim that some of a puzzle's clues have just the solution of the whole. */
  public Outcome staysUnique(ClueList clues, BitSet kept, Grid solution, long cap) {
    Puzzle puzzle = clues.puzzle(kept);
    if (clues.hasDependentRules() && !Checker.isSolution(puzzle, solution)) {
      return Outcome.REFUTED;
    }
    return uniqueness(probe(puzzle, cap, solver -> solver.count(puzzle, 2)).verdict());
  }

  /** Returns what a verdict shows of the claim that there is exactly one solution. */
  public static Outcome uniqueness(Verdict verdict) {
    return switch (verdict) {
      case UNIQUE -> Outcome.PROVED;
      case NONE, SEVERAL -> Outcome.REFUTED;
      case SOLVABLE, UNKNOWN -> Outcome.UNDECIDED;
    };
  }

  /** Returns the verdicts of classic puzzles, which are solved as one batch and need no cap. */
  public List<Verdict> verdicts(List<Puzzle> classic) {
    if (classic.isEmpty() || !budget.spend(classic.size())) {
      return classic.stream().map(puzzle -> Verdict.UNKNOWN).toList();
    }
    PuzzleBatch batch = new PuzzleBatch(classic.size());
    classic.forEach(batch::add);
    ResultBatch results = new ResultBatch();
    BatchSolver.create(whileBudgetLasts).count(batch, 2, results);
    return IntStream.range(0, results.size()).mapToObj(results::verdict).toList();
  }

  private Result probe(Puzzle puzzle, long cap, Function<Solver, Result> search) {
    long allowed = Math.min(cap, Math.max(0, limits.work().orElse(NO_CAP) - budget.spent()));
    Result result = search.apply(Solver.create().withLimits(whileBudgetLasts.withWork(allowed)));
    budget.spend(
        result.stop() == Stop.OUT_OF_WORK ? allowed : result.effort().orElseThrow().guesses());
    spendSetUp(puzzle);
    return result;
  }
}

package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.Item;
import dev.nonet.answer.Solutions;
import dev.nonet.cli.pipeline.Page;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import dev.nonet.solve.Verdict;
import org.jspecify.annotations.Nullable;

/** The work of {@code solve}. */
public final class SolveJob extends SearchJob {
  private static final int CELLS = 81;

  final Solver method;
  final Solutions solutions;
  private final boolean first;

  public SolveJob(
      Presenter presenter, Limits limits, Strategy strategy, boolean first, boolean stats) {
    super(presenter, limits);
    this.method = solver.withStrategy(strategy);
    this.solutions = new Solutions(presenter.form, solver, strategy, stats);
    this.first = first;
  }

  @Override
  public boolean takesBatches() {
    return solutions.strategy() == Strategy.AUTO && !solutions.stats();
  }

  @Override
  Result search(Puzzle puzzle) {
    return first ? method.solveFirst(puzzle) : method.solve(puzzle);
  }

  @Override
  void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results) {
    if (first) {
      batchSolver.solveFirst(puzzles, results);
    } else {
      batchSolver.solve(puzzles, results);
    }
  }

  @Override
  boolean writeQuickly(ResultBatch results, int slot, Page page) {
    Verdict verdict = results.verdict(slot);
    boolean isOrdinary =
        presenter.form.keepsLines()
            && (verdict == (first ? Verdict.SOLVABLE : Verdict.UNIQUE)
                || (verdict == Verdict.SEVERAL && page.skipsWarning()));
    if (isOrdinary) {
      int start = page.extend(CELLS + 1);
      results.copySolutionLine(slot, page.bytes(), start);
      page.bytes()[start + CELLS] = '\n';
    }
    return isOrdinary;
  }

  @Override
  Answer answer(Item item, Result result) {
    return solutions.answer(item, result);
  }

  @Override
  @Nullable String problem(Item item) {
    return solutions.problem(item);
  }
}

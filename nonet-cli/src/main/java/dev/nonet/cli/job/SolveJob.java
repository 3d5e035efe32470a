package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.SolveAnswers;
import dev.nonet.answer.request.SolveRequest;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.engine.sliced.BatchFindings;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Strategy;
import dev.nonet.solve.Verdict;
import org.jspecify.annotations.Nullable;

/** The work of {@code solve}. */
public final class SolveJob extends SearchJob {
  private static final int CELLS = 81;

  final SolveAnswers solutions;
  private final SolveRequest request;

  public SolveJob(
      Presenter presenter, Limits limits, SolveRequest request, SolveAnswers solutions) {
    super(presenter, limits);
    this.solutions = solutions;
    this.request = request;
  }

  @Override
  public boolean takesBatches() {
    return solutions.strategy() == Strategy.AUTO && !solutions.stats();
  }

  @Override
  Result search(Puzzle puzzle) {
    return request.search(solver, puzzle);
  }

  @Override
  void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results) {
    if (request.first()) {
      batchSolver.solveFirst(puzzles, results);
    } else {
      batchSolver.solve(puzzles, results);
    }
  }

  /** A count of one is a proof of uniqueness, or else all that {@code --first} asks for. */
  @Override
  int writeQuickly(ResultBatch results, int firstSlot, int most, OutputPage page) {
    BatchFindings findings = BatchFindings.of(results);
    int solved = presenter.form.keepsLines() ? findings.countOnes(firstSlot, most) : 0;
    if (solved == 0) {
      return writeQuickly(results, firstSlot, page) ? 1 : 0;
    }
    int start = page.extend(solved * (CELLS + 1));
    findings.spellLines(firstSlot, solved, page.bytes(), start);
    return solved;
  }

  @Override
  boolean writeQuickly(ResultBatch results, int slot, OutputPage page) {
    Verdict verdict = results.verdict(slot);
    boolean isOrdinary =
        presenter.form.keepsLines()
            && (verdict == (request.first() ? Verdict.SOLVABLE : Verdict.UNIQUE)
                || (verdict == Verdict.SEVERAL && page.skipsWarning()));
    if (isOrdinary) {
      int start = page.extend(CELLS + 1);
      results.copySolutionLine(slot, page.bytes(), start);
      page.bytes()[start + CELLS] = '\n';
    }
    return isOrdinary;
  }

  @Override
  Answer answer(InputRecord item, Result result) {
    return solutions.answer(item, result);
  }

  @Override
  @Nullable String problem(InputRecord item) {
    return solutions.problem(item);
  }
}

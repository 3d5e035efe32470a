package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.CountAnswers;
import dev.nonet.answer.InputRecord;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;

/** The work of {@code count}. */
public final class CountJob extends SearchJob {
  private final long limit;

  public CountJob(Presenter presenter, Limits limits, long limit) {
    super(presenter, limits);
    this.limit = limit;
  }

  @Override
  public boolean mayDwellOnAPuzzle() {
    return true;
  }

  @Override
  Result search(Puzzle puzzle) {
    return solver.count(puzzle, limit);
  }

  @Override
  void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results) {
    batchSolver.count(puzzles, limit, results);
  }

  @Override
  boolean writeQuickly(ResultBatch results, int slot, OutputPage page) {
    long count = results.count(slot);
    boolean isOneDigit = count >= 1 && count <= 9 && results.stop(slot) == Stop.FINISHED;
    if (isOneDigit) {
      int start = page.extend(2);
      page.bytes()[start] = (byte) ('0' + count);
      page.bytes()[start + 1] = '\n';
    }
    return isOneDigit;
  }

  @Override
  Answer answer(InputRecord item, Result result) {
    return new CountAnswers(solver).answer(item, result);
  }
}

package dev.nonet.cli;

import dev.nonet.cli.io.Status;
import dev.nonet.cli.pipeline.Item;
import dev.nonet.cli.pipeline.Page;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;

/** The work of {@code count}. */
final class CountJob extends SearchJob {
  private final long limit;

  CountJob(Presenter presenter, Limits limits, long limit) {
    super(presenter, limits);
    this.limit = limit;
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
  boolean writeQuickly(ResultBatch results, int slot, Page page) {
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
  Answer answer(Item item, Result result) {
    boolean isExact = result.stop() == Stop.FINISHED;
    Answer answer =
        result.stop().isCutShort()
            ? new Answer(Status.OUT_OF_TIME, "timeout", "timeout")
                .error(Reasons.OUT_OF_TIME + " (" + result.count() + " counted so far)")
            : new Answer(
                Status.ANSWERED, Reasons.word(result), result.count() + (isExact ? "" : "+"));
    if (isExact && result.count() == 0) {
      Reasons.whyNone(item, result, solver).ifPresent(answer::warning);
    }
    return answer.key("count", result.count()).key("exact", isExact);
  }
}

package dev.nonet.cli.job;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.nonet.answer.Answer;
import dev.nonet.answer.Checks;
import dev.nonet.answer.Item;
import dev.nonet.cli.pipeline.Page;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Verdict;

/** The work of {@code check}. */
public final class CheckJob extends SearchJob {
  private static final byte[] UNIQUE = ("unique: " + Checks.ONE_SOLUTION + "\n").getBytes(US_ASCII);

  public CheckJob(Presenter presenter, Limits limits) {
    super(presenter, limits);
  }

  @Override
  Result search(Puzzle puzzle) {
    return solver.solve(puzzle);
  }

  @Override
  void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results) {
    batchSolver.solve(puzzles, results);
  }

  @Override
  boolean writeQuickly(ResultBatch results, int slot, Page page) {
    boolean isUnique = results.verdict(slot) == Verdict.UNIQUE;
    if (isUnique) {
      page.write(UNIQUE);
    }
    return isUnique;
  }

  @Override
  Answer answer(Item item, Result result) {
    return new Checks(solver).answer(item, result);
  }
}

package dev.nonet.cli.job;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.nonet.answer.Answer;
import dev.nonet.answer.CheckAnswers;
import dev.nonet.answer.Grading;
import dev.nonet.answer.InputRecord;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Verdict;

/** The work of {@code check}. */
public final class CheckJob extends SearchJob {
  private static final byte[] UNIQUE =
      ("unique: " + CheckAnswers.ONE_SOLUTION + "\n").getBytes(US_ASCII);

  private static final int RARELY = 100;

  /**
   * Only the answer "several" needs the solutions themselves. While it is rare, it is quicker only
   * to count, and to solve those few puzzles again.
   */
  private volatile boolean needsSolutions;

  public CheckJob(Presenter presenter, Limits limits) {
    super(presenter, limits);
  }

  @Override
  Result search(Puzzle puzzle) {
    return solver.solve(puzzle);
  }

  @Override
  void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results) {
    if (needsSolutions) {
      batchSolver.solve(puzzles, results);
    } else {
      batchSolver.count(puzzles, 2, results);
    }
    int several = 0;
    for (int slot = 0; slot < results.size(); slot++) {
      several += results.count(slot) > 1 ? 1 : 0;
    }
    needsSolutions = several > results.size() / RARELY;
  }

  @Override
  boolean writeQuickly(ResultBatch results, int slot, OutputPage page) {
    boolean isUnique = results.verdict(slot) == Verdict.UNIQUE;
    if (isUnique) {
      page.write(UNIQUE);
    }
    return isUnique;
  }

  @Override
  Answer answer(InputRecord item, Result result) {
    boolean lacksSolutions = result.verdict() == Verdict.SEVERAL && result.solution().isEmpty();
    Result whole = lacksSolutions ? search(item.puzzle()) : result;
    Answer answer = new CheckAnswers(solver).answer(item, whole);
    return item.entry() == null ? answer : new Grading(limits).addTo(answer, item, whole);
  }
}

package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.InputRecord;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Solver;

/**
 * An operation whose answer is the result of one search, and so can take classic puzzles in
 * batches.
 */
public abstract class SearchOperation extends Operation {
  final Solver solver;

  SearchOperation(AnswerFormat form, Limits limits) {
    super(form, limits);
    this.solver = Solver.create().withLimits(limits);
  }

  /** Returns false if the options call for a search of each puzzle by itself. */
  public boolean takesBatches() {
    return true;
  }

  abstract Result search(Puzzle puzzle);

  public abstract void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results);

  /** Puts the result of either search into words and keys. */
  public abstract Answer toAnswer(InputRecord item, Result result);

  @Override
  final Answer work(InputRecord item) {
    return toAnswer(item, search(item.puzzle()));
  }
}

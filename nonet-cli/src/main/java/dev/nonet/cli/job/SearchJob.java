package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.InputRecord;
import dev.nonet.cli.pipeline.Chunk;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.packed.LineCodec;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Solver;
import org.jspecify.annotations.Nullable;

/** A job that searches classic puzzles in batches, and the others one by one. */
public abstract class SearchJob implements Job {
  final Presenter presenter;
  final Limits limits;
  final Solver solver;

  SearchJob(Presenter presenter, Limits limits) {
    this.presenter = presenter;
    this.limits = limits;
    this.solver = Solver.create().withLimits(limits);
  }

  abstract Result search(Puzzle puzzle);

  abstract void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results);

  /** Returns why a record cannot be searched, if it cannot. */
  @Nullable String problem(InputRecord item) {
    return item.problem();
  }

  /** Words the result for a record. */
  abstract Answer answer(InputRecord item, Result result);

  /**
   * Writes the text of {@link #answer} for a plain line without creating an object, if the result
   * is an ordinary one, and returns whether it did. Millions of lines go this way.
   */
  abstract boolean writeQuickly(ResultBatch results, int slot, OutputPage page);

  /**
   * Does the same for as many as it can of some plain lines that follow each other, and returns how
   * many that were.
   */
  int writeQuickly(ResultBatch results, int firstSlot, int most, OutputPage page) {
    int written = 0;
    while (written < most && writeQuickly(results, firstSlot + written, page)) {
      written++;
    }
    return written;
  }

  @Override
  public boolean takesBatches() {
    return true;
  }

  @Override
  public void afterOnlyRecord(OutputPage page) {
    presenter.advise(page);
  }

  @Override
  public final Worker newWorker() {
    return new BatchWorker();
  }

  private final class BatchWorker implements Worker {
    private final BatchSolver batchSolver = BatchSolver.create(limits);
    private final ResultBatch results = new ResultBatch();

    /** Where the record that is being dealt stands in the batch. */
    private int slot;

    @Override
    public void answer(Chunk chunk, OutputPage page) {
      boolean isBatched = takesBatches() && chunk.batch().size() > 0;
      if (isBatched) {
        search(batchSolver, chunk.batch(), results);
      }
      boolean isQuick = isBatched && !presenter.form.writesRecords();
      for (int index = 0; index < chunk.size(); ) {
        slot = isBatched ? chunk.slot(index) : Chunk.NO_SLOT;
        int plainLines = isQuick ? chunk.countPlainLines(index, LineCodec.BLOCK) : 0;
        int written = plainLines == 0 ? 0 : writeQuickly(results, slot, plainLines, page);
        if (written == 0) {
          chunk.deal(index, this, page);
        }
        index += Math.max(1, written);
      }
    }

    @Override
    public void take(InputRecord item, InputRecord firstOfRun, OutputPage page) {
      String problem = problem(item);
      Answer answer =
          problem != null
              ? Answer.invalid(problem)
              : SearchJob.this.answer(
                  item, slot == Chunk.NO_SLOT ? search(item.puzzle()) : results.get(slot));
      presenter.present(item, firstOfRun, answer, page);
    }
  }
}

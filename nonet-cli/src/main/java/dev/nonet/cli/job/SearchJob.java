package dev.nonet.cli.job;

import dev.nonet.answer.InputRecord;
import dev.nonet.answer.operation.SearchOperation;
import dev.nonet.cli.pipeline.Chunk;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.puzzle.packed.LineCodec;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.ResultBatch;

/** A job that searches classic puzzles in batches, and the others one by one. */
public abstract class SearchJob extends RecordJob {
  private final SearchOperation operation;

  SearchJob(SearchOperation operation) {
    super(operation);
    this.operation = operation;
  }

  /**
   * Writes the answer to a plain line without creating an object, if the result is an ordinary one,
   * and returns whether it did. Millions of lines go this way.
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
  public final boolean takesBatches() {
    return operation.takesBatches();
  }

  @Override
  public final Worker newWorker() {
    return new BatchWorker();
  }

  private final class BatchWorker implements Worker {
    private final BatchSolver batchSolver = BatchSolver.create(operation.limits());
    private final ResultBatch results = new ResultBatch();

    /** Where the record that is being answered stands in the batch. */
    private int slot;

    @Override
    public void answer(Chunk chunk, OutputPage page) {
      boolean isBatched = takesBatches() && chunk.batch().size() > 0;
      if (isBatched) {
        operation.search(batchSolver, chunk.batch(), results);
      }
      boolean isQuick = isBatched && !operation.form().writesRecords();
      for (int index = 0; index < chunk.size(); ) {
        slot = isBatched ? chunk.slot(index) : Chunk.NO_SLOT;
        int plainLines = isQuick ? chunk.countPlainLines(index, LineCodec.BLOCK) : 0;
        int written = plainLines == 0 ? 0 : writeQuickly(results, slot, plainLines, page);
        if (written == 0) {
          chunk.answerOne(index, this, page);
        }
        index += Math.max(1, written);
      }
    }

    @Override
    public void take(InputRecord item, OutputPage page) {
      if (slot == Chunk.NO_SLOT || item.problem() != null) {
        SearchJob.this.take(item, page);
      } else {
        page.warnOf(item);
        write(item, operation.toAnswer(item, results.get(slot)), page);
      }
    }
  }
}

package dev.nonet.cli.pipeline;

import dev.nonet.answer.InputRecord;

/** A job that takes one record at a time, and is itself the worker of every thread. */
public abstract class SingleRecordJob implements Job, Job.Worker {
  /** Writes the answer to one record, readable or not. */
  protected abstract void take(InputRecord item, InputRecord firstOfRun, OutputPage page);

  @Override
  public final Worker newWorker() {
    return this;
  }

  @Override
  public final void answer(Chunk chunk, OutputPage page) {
    for (int index = 0; index < chunk.size(); index++) {
      take(chunk.item(index), chunk.firstOfRun(), page);
    }
  }
}

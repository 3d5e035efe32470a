package dev.nonet.cli.pipeline;

import dev.nonet.answer.Item;

/** A job that takes one record at a time, and is itself the worker of every thread. */
public abstract class ItemJob implements Job, Job.Worker {
  /** Writes the answer to one record, readable or not. */
  protected abstract void take(Item item, Item firstOfRun, Page page);

  @Override
  public final Worker newWorker() {
    return this;
  }

  @Override
  public final void answer(Chunk chunk, Page page) {
    for (int index = 0; index < chunk.size(); index++) {
      take(chunk.item(index), chunk.firstOfRun(), page);
    }
  }
}

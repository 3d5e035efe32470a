package dev.nonet.cli;

import dev.nonet.cli.pipeline.Chunk;
import dev.nonet.cli.pipeline.Item;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.Page;
import java.util.function.Function;

/** A job that answers one readable record at a time, with a thread-safe function. */
final class RecordJob implements Job, Job.Worker {
  private final Presenter presenter;
  private final Function<Item, Answer> answerer;

  RecordJob(Presenter presenter, Function<Item, Answer> answerer) {
    this.presenter = presenter;
    this.answerer = answerer;
  }

  @Override
  public Worker newWorker() {
    return this;
  }

  @Override
  public void answer(Chunk chunk, Page page) {
    for (int index = 0; index < chunk.size(); index++) {
      Item item = chunk.item(index);
      String problem = item.problem();
      Answer answer = problem == null ? answerer.apply(item) : Answer.invalid(problem);
      presenter.present(item, chunk.firstOfRun(), answer, page);
    }
  }
}

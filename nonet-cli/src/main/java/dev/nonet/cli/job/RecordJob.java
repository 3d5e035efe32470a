package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.Item;
import dev.nonet.cli.pipeline.ItemJob;
import dev.nonet.cli.pipeline.Page;
import java.util.function.Function;

/** A job that answers one readable record at a time, with a thread-safe function. */
public final class RecordJob extends ItemJob {
  private final Presenter presenter;
  private final Function<Item, Answer> answerer;

  public RecordJob(Presenter presenter, Function<Item, Answer> answerer) {
    this.presenter = presenter;
    this.answerer = answerer;
  }

  @Override
  protected void take(Item item, Item firstOfRun, Page page) {
    String problem = item.problem();
    Answer answer = problem == null ? answerer.apply(item) : Answer.invalid(problem);
    presenter.present(item, firstOfRun, answer, page);
  }
}

package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.InputRecord;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.cli.pipeline.SingleRecordJob;
import java.util.function.Function;

/** A job that answers one readable record at a time, with a thread-safe function. */
public final class RecordJob extends SingleRecordJob {
  private final Presenter presenter;
  private final Function<InputRecord, Answer> answerer;

  public RecordJob(Presenter presenter, Function<InputRecord, Answer> answerer) {
    this.presenter = presenter;
    this.answerer = answerer;
  }

  @Override
  public void afterOnlyRecord(OutputPage page) {
    presenter.advise(page);
  }

  @Override
  public void take(InputRecord item, InputRecord firstOfRun, OutputPage page) {
    String problem = item.problem();
    Answer answer = problem == null ? answerer.apply(item) : Answer.invalid(problem);
    presenter.present(item, firstOfRun, answer, page);
  }
}

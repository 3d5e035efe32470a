package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.InputRecord;
import dev.nonet.cli.io.Failures;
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
  protected void take(InputRecord item, InputRecord firstOfRun, OutputPage page) {
    presenter.present(item, firstOfRun, answer(item), page);
  }

  private Answer answer(InputRecord item) {
    String problem = item.problem();
    try {
      return problem == null ? answerer.apply(item) : Answer.invalid(problem);
    } catch (OutOfMemoryError tooLarge) {
      return Answer.invalid(Failures.describe(tooLarge));
    }
  }
}

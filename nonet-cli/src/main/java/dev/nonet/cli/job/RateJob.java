package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.RateAnswers;
import dev.nonet.answer.RecordWriter;
import dev.nonet.answer.option.RatingRange;
import dev.nonet.answer.request.RateRequest;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.cli.pipeline.SingleRecordJob;
import dev.nonet.format.Format;
import dev.nonet.puzzle.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The work of {@code rate}. With a filter, only the puzzles that pass it are written. */
public final class RateJob extends SingleRecordJob {
  private final Presenter presenter;
  private final RateAnswers ratings;
  private final boolean isFiltered;

  /** Takes the ranges of ratings to keep, or null to answer every record. */
  public RateJob(
      AnswerFormat form, RateRequest request, Limits limits, @Nullable List<RatingRange> filter) {
    this.ratings = new RateAnswers(form, request, limits, filter);
    this.presenter = new Presenter(form, ratings.keys());
    this.isFiltered = filter != null;
  }

  @Override
  public void take(InputRecord item, InputRecord firstOfRun, OutputPage page) {
    String problem = item.problem();
    Answer answer = problem == null ? ratings.answer(item) : Answer.invalid(problem);
    if (answer != null && (!isFiltered || answer.status() == ExitStatus.ANSWERED)) {
      presenter.present(item, firstOfRun, answer, page);
    } else {
      leaveOut(item, answer, page);
    }
  }

  /** A table's header comes with the first record, even one that gets no row. */
  private void leaveOut(InputRecord item, @Nullable Answer failure, OutputPage page) {
    if (item.isFirst() && presenter.form.wasAskedFor(Format.CSV)) {
      page.write(new RecordWriter(ratings.keys(), true).header(item));
    }
    page.warnOf(item);
    if (failure != null) {
      page.worsen(failure.status());
      page.error(item.locate(String.valueOf(failure.error())));
    }
  }
}

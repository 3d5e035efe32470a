package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.Item;
import dev.nonet.answer.Ratings;
import dev.nonet.answer.RecordWriter;
import dev.nonet.answer.Status;
import dev.nonet.answer.option.RatingRange;
import dev.nonet.cli.pipeline.ItemJob;
import dev.nonet.cli.pipeline.Page;
import dev.nonet.format.Format;
import dev.nonet.puzzle.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The work of {@code rate}. With a filter, only the puzzles that pass it are written. */
public final class RateJob extends ItemJob {
  private final Presenter presenter;
  private final Ratings ratings;
  private final boolean isFiltered;

  /** Takes the ranges of ratings to keep, or null to answer every record. */
  public RateJob(@Nullable Format format, Limits limits, @Nullable List<RatingRange> filter) {
    this.presenter = new Presenter(format, Ratings.KEYS);
    this.ratings = new Ratings(presenter.form, limits, filter);
    this.isFiltered = filter != null;
  }

  @Override
  protected void take(Item item, Item firstOfRun, Page page) {
    String problem = item.problem();
    Answer answer = problem == null ? ratings.answer(item) : Answer.invalid(problem);
    if (answer != null && (!isFiltered || answer.status() == Status.ANSWERED)) {
      presenter.present(item, firstOfRun, answer, page);
    } else {
      leaveOut(item, answer, page);
    }
  }

  /** A table's header comes with the first record, even one that gets no row. */
  private void leaveOut(Item item, @Nullable Answer failure, Page page) {
    if (item.isFirst() && presenter.form.wasAskedFor(Format.CSV)) {
      page.write(new RecordWriter(Ratings.KEYS, true).header(item));
    }
    item.warnings().forEach(warning -> page.warning(item.locate(warning)));
    if (failure != null) {
      page.worsen(failure.status());
      page.error(item.locate(String.valueOf(failure.error())));
    }
  }
}

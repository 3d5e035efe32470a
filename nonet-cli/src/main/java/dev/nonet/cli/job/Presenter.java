package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.DiagnoseAnswers;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.RecordWriter;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.format.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts answers on pages in the format that the user asked for. Thread-safe. */
public final class Presenter {
  public final AnswerFormat form;
  private final @Nullable RecordWriter records;

  /** Only the thread that has the first record reads and writes this. */
  private boolean isOpen;

  private boolean givesAdvice;
  private volatile @Nullable InputRecord unsolvableFirst;

  /** Takes the keys that the command's answers can have, in order, for the header of a CSV. */
  public Presenter(AnswerFormat form, List<String> columns) {
    this.form = form;
    this.records =
        form.writesRecords() ? new RecordWriter(columns, form.wasAskedFor(Format.CSV)) : null;
  }

  /** Makes it point to {@code diagnose} if the only puzzle has no solution, and returns it. */
  public Presenter withAdvice() {
    givesAdvice = true;
    return this;
  }

  /** Gives that advice. The run must have had only one record. */
  void advise(OutputPage page) {
    InputRecord item = unsolvableFirst;
    if (givesAdvice && item != null) {
      page.warning(item.locate(DiagnoseAnswers.ADVICE));
    }
  }

  /** Writes the only answer to a record. */
  void present(InputRecord item, InputRecord firstOfRun, Answer answer, OutputPage page) {
    page.warnOf(item);
    write(item, firstOfRun, answer, page);
  }

  /** Writes one of the answers to a record. */
  void write(InputRecord item, InputRecord firstOfRun, Answer answer, OutputPage page) {
    boolean opensOutput = item.isFirst() && !isOpen;
    if (opensOutput) {
      isOpen = true;
      unsolvableFirst = "none".equals(answer.keys().get("status")) ? item : null;
    }
    if (records != null) {
      page.write(records.record(item, firstOfRun, answer, opensOutput, page::warning));
    } else {
      page.write(answer.standsApart() && !opensOutput ? "\n" + answer.text() : answer.text());
    }
    page.worsen(answer.status());
    if (answer.error() != null) {
      page.error(item.locate(answer.error()));
    }
    for (String warning : answer.warnings()) {
      page.warning(item.locate(warning));
    }
    if (answer.note() != null) {
      page.note(item.locate(answer.note()));
    }
  }
}

package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.RecordWriter;
import dev.nonet.answer.operation.DiagnoseOperation;
import dev.nonet.answer.operation.Operation;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.cli.pipeline.SingleRecordJob;
import dev.nonet.format.Format;
import org.jspecify.annotations.Nullable;

/** Answers one record at a time, in the format that the user asked for. Thread-safe. */
public class RecordJob extends SingleRecordJob {
  /**
   * Finding the clues that conflict would double a short run, so other commands only point there.
   */
  private static final String ADVICE =
      "'nonet diagnose' shows which clues conflict, and what would mend the puzzle";

  private final Operation operation;
  private volatile @Nullable RecordWriter records;
  private volatile @Nullable InputRecord unsolvableFirst;

  /** Only the thread that has the first record reads and writes this. */
  private boolean isOpen;

  public RecordJob(Operation operation) {
    this.operation = operation;
  }

  @Override
  public final void start(InputRecord first) {
    AnswerFormat form = operation.form();
    if (form.writesRecords()) {
      records = new RecordWriter(operation.keys(), form.wasAskedFor(Format.CSV), first);
    }
  }

  @Override
  public void take(InputRecord item, OutputPage page) {
    page.warnOf(item);
    write(item, operation.answer(item), page);
  }

  /** Writes one of the answers to a record. A table gets its header even if a filter drops that. */
  final void write(InputRecord item, Answer answer, OutputPage page) {
    RecordWriter writer = records;
    boolean opensOutput = item.isFirst() && !isOpen;
    if (opensOutput) {
      isOpen = true;
      boolean isUnsolvable =
          answer.status() == ExitStatus.UNSOLVED && "none".equals(answer.keys().get("status"));
      unsolvableFirst = isUnsolvable ? item : null;
      page.write(writer == null ? "" : writer.header());
    }
    if (operation.shows(answer)) {
      String gap = answer.standsApart() && !opensOutput ? "\n" : "";
      page.write(writer == null ? gap + answer.text() : writer.record(item, answer));
    }
    page.worsen(answer.status());
    if (answer.error() != null) {
      page.fail(item, answer.status(), answer.error());
    }
    for (String warning : answer.warnings()) {
      page.warning(item, warning);
    }
    if (answer.note() != null) {
      page.note(item.locate(answer.note()));
    }
  }

  @Override
  public final void afterOnlyRecord(OutputPage page) {
    InputRecord item = unsolvableFirst;
    if (item != null && !(operation instanceof DiagnoseOperation)) {
      page.warning(item, ADVICE);
    }
  }
}

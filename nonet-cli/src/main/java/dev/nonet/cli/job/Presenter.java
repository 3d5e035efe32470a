package dev.nonet.cli.job;

import dev.nonet.answer.Answer;
import dev.nonet.answer.Form;
import dev.nonet.answer.Item;
import dev.nonet.answer.RecordWriter;
import dev.nonet.cli.pipeline.Page;
import dev.nonet.format.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts answers on pages in the format that the user asked for. Thread-safe. */
public final class Presenter {
  public final Form form;
  private final @Nullable RecordWriter records;

  /** Takes the keys that the command's answers can have, in order, for the header of a CSV. */
  public Presenter(@Nullable Format format, List<String> columns) {
    this.form = new Form(format);
    this.records = form.writesRecords() ? new RecordWriter(columns, format == Format.CSV) : null;
  }

  /** Writes the only answer to a record, or its first. */
  void present(Item item, Item firstOfRun, Answer answer, Page page) {
    for (String warning : item.warnings()) {
      page.warning(item.locate(warning));
    }
    write(item, firstOfRun, answer, page, item.isFirst());
  }

  /** Writes a further answer to a record. */
  void presentAnother(Item item, Item firstOfRun, Answer answer, Page page) {
    write(item, firstOfRun, answer, page, false);
  }

  private void write(Item item, Item firstOfRun, Answer answer, Page page, boolean opensOutput) {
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

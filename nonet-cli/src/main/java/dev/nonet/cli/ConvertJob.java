package dev.nonet.cli;

import dev.nonet.cli.io.Status;
import dev.nonet.cli.pipeline.Chunk;
import dev.nonet.cli.pipeline.Item;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.Page;
import dev.nonet.format.Entry;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Position;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The work of {@code convert}. For one thread only. */
final class ConvertJob implements Job, Job.Worker {
  private final ReadOptions stated;
  private final boolean givensOnly;
  private final StringBuilder text = new StringBuilder();
  private @Nullable Format format;
  private @Nullable PuzzleWriter writer;

  /** Without a format, the shape of the first record decides. */
  ConvertJob(@Nullable Format format, ReadOptions stated, boolean givensOnly) {
    this.format = format;
    this.stated = stated;
    this.givensOnly = givensOnly;
  }

  @Override
  public Worker newWorker() {
    return this;
  }

  @Override
  public void answer(Chunk chunk, Page page) {
    for (int index = 0; index < chunk.size(); index++) {
      Item item = chunk.item(index);
      item.warnings().forEach(warning -> page.warning(item.locate(warning)));
      try {
        convert(item, page);
      } catch (IOException impossible) {
        throw new UncheckedIOException(impossible);
      }
      drainTo(page);
    }
  }

  private void convert(Item item, Page page) throws IOException {
    String problem = item.problem();
    if (problem != null) {
      refuse(item, problem, page);
      return;
    }
    if (format == null) {
      format = formatFor(item);
    }
    try {
      write(item, writer(format));
    } catch (PuzzleFormatException cannotHold) {
      refuse(item, cannotHold.getMessage() + advice(item), page);
    }
  }

  /** Returns the plainest format that holds the record, in its own shape if possible. */
  private Format formatFor(Item item) throws IOException {
    Format plain = item.format().isOneLine() ? Format.LINE : Format.GRID;
    // In a setter's format, later puzzles are likely to have rules even if the first has none.
    boolean ofSetter = List.of(Format.ISS, Format.FPUZZLES, Format.RULES).contains(item.format());
    if (!ofSetter && holds(plain, item)) {
      return plain;
    }
    return holds(Format.RULES, item) ? Format.RULES : Format.JSONL;
  }

  private boolean holds(Format candidate, Item item) throws IOException {
    try (PuzzleWriter trial = PuzzleWriter.open(new StringBuilder(), candidate, stated)) {
      write(item, trial);
      return true;
    } catch (PuzzleFormatException cannotHold) {
      return false;
    }
  }

  private PuzzleWriter writer(Format chosen) {
    if (writer == null) {
      writer = PuzzleWriter.open(text, chosen, stated);
    }
    return writer;
  }

  private void write(Item item, PuzzleWriter to) throws IOException {
    Position position = givensOnly ? Position.of(item.puzzle()) : item.position();
    Entry entry = item.entry();
    if (entry == null) {
      to.write(position);
    } else {
      to.write(entry, position);
    }
  }

  private String advice(Item item) {
    boolean hasPlay = !item.position().equals(Position.of(item.puzzle()));
    return hasPlay && !givensOnly ? "; --givens leaves out entries and marks" : "";
  }

  /** Lines and tables stay in step with their records. Other formats have no way to say so. */
  private void refuse(Item item, String cause, Page page) throws IOException {
    Entry entry = item.entry();
    if (format == Format.LINE || (format == null && item.format().isOneLine())) {
      text.append(Answer.invalid(cause).text);
    } else if (format != null && entry != null) {
      writer(format).writeProblem(entry, cause);
    }
    page.error(item.locate(cause));
    page.worsen(Status.ERROR);
  }

  @Override
  public void finish(Page page) {
    try {
      if (writer != null) {
        writer.close();
        writer.warnings().forEach(page::warning);
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    drainTo(page);
  }

  private void drainTo(Page page) {
    page.write(text.toString());
    text.setLength(0);
  }
}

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
      String problem = item.problem();
      try {
        if (problem == null) {
          write(item);
        } else {
          refuse(item, problem, page);
        }
      } catch (PuzzleFormatException cannotHold) {
        refuse(item, cannotHold.getMessage() + advice(item), page);
      } catch (IOException impossible) {
        throw new UncheckedIOException(impossible);
      }
      drainTo(page);
    }
  }

  private void write(Item item) throws IOException {
    if (format == null) {
      format = item.format().isOneLine() ? Format.LINE : Format.GRID;
    }
    if (writer == null) {
      writer = PuzzleWriter.open(text, format, stated);
    }
    Position position = givensOnly ? Position.of(item.puzzle()) : item.position();
    Entry entry = item.entry();
    if (entry == null) {
      writer.write(position);
    } else {
      writer.write(entry, position);
    }
  }

  private String advice(Item item) {
    boolean hasPlay = !item.position().equals(Position.of(item.puzzle()));
    return hasPlay && !givensOnly ? "; --givens leaves out entries and marks" : "";
  }

  /** Lines stay in step with their records. In other formats such a line would be damage. */
  private void refuse(Item item, String cause, Page page) {
    if (format == Format.LINE || (format == null && item.format().isOneLine())) {
      text.append(Answer.invalid(cause).text);
    }
    page.error(item.locate(cause));
    page.worsen(Status.ERROR);
  }

  @Override
  public void finish(Page page) {
    try {
      if (writer != null) {
        writer.close();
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

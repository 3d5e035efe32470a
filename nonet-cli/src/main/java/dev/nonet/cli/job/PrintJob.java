package dev.nonet.cli.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.Item;
import dev.nonet.answer.Status;
import dev.nonet.answer.print.Illustration;
import dev.nonet.answer.print.Printer;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.ItemJob;
import dev.nonet.cli.pipeline.Page;
import dev.nonet.print.Picture;
import dev.nonet.puzzle.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The first half of {@code print}: solves and rates each puzzle, and keeps its picture. The answer
 * to a record is only the key of that picture, so the pipeline puts the keys in the input's order.
 */
public final class PrintJob extends ItemJob {
  private final Printer printer;
  private final Limits limits;
  private final boolean withAnswers;
  private final boolean withCandidates;
  private final int step;
  private final Map<String, Picture> pictures = new ConcurrentHashMap<>();
  private final AtomicLong records = new AtomicLong();
  private final ByteArrayOutputStream keys = new ByteArrayOutputStream();
  private boolean isComplete;

  /** Takes the number of the step to mark, or 0 for none. */
  public PrintJob(
      Printer printer, Limits limits, boolean withAnswers, boolean withCandidates, int step) {
    this.printer = printer;
    this.limits = limits;
    this.withAnswers = withAnswers;
    this.withCandidates = withCandidates;
    this.step = step;
  }

  /** Returns where the pipeline must write. */
  public Destination orderOfPictures(Streams streams) throws IOException {
    return Destination.open(null, new Streams(streams.in(), keys, streams.err(), false));
  }

  /** Returns the pictures after a run, or none if it broke off. */
  public List<Picture> pictures() {
    return isComplete ? keys.toString(UTF_8).lines().map(pictures::get).toList() : List.of();
  }

  @Override
  protected void take(Item item, Item firstOfRun, Page page) {
    String key = Long.toString(records.incrementAndGet());
    if (printer.isBook() || item.isFirst()) {
      Picture picture =
          new Illustration(item, new PageReport(item, page), printer, limits)
              .picture(step, withAnswers);
      if (picture != null) {
        pictures.put(key, withCandidates ? picture.withCandidates() : picture);
        page.write(key + "\n");
      }
    }
  }

  @Override
  public void finish(Page page) {
    isComplete = printer.isBook() || records.get() <= 1;
    if (!isComplete) {
      page.error(
          "a picture shows one puzzle, and the input has " + records + "; a PDF holds them all");
      page.worsen(Status.ERROR);
    }
  }

  private record PageReport(Item item, Page page) implements Illustration.Report {
    @Override
    public void warning(String message) {
      page.warning(item.locate(message));
    }

    @Override
    public void failure(Status status, String cause) {
      page.error(item.locate(cause));
      page.worsen(status);
    }
  }
}

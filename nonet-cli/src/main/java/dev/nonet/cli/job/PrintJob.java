package dev.nonet.cli.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.print.Illustration;
import dev.nonet.answer.print.PrintRequest;
import dev.nonet.answer.print.Printer;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.cli.pipeline.SingleRecordJob;
import dev.nonet.print.Picture;
import dev.nonet.puzzle.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The first half of {@code print}: solves and rates each puzzle, and keeps its picture. The answer
 * to a record is only the key of that picture, so the pipeline puts the keys in the input's order.
 */
public final class PrintJob extends SingleRecordJob {
  private final PrintRequest request;
  private final Limits limits;
  private final Map<String, Picture> pictures = new ConcurrentHashMap<>();
  private final Map<Picture, String> places = new ConcurrentHashMap<>();
  private final AtomicLong records = new AtomicLong();
  private final ByteArrayOutputStream keys = new ByteArrayOutputStream();
  private boolean isComplete;

  public PrintJob(PrintRequest request, Limits limits) {
    this.request = request;
    this.limits = limits;
  }

  /** Returns where the pipeline must write. */
  public Destination orderOfPictures(Streams streams) {
    return Destination.standard(new Streams(streams.in(), keys, streams.err(), false));
  }

  /** Writes the pictures, names each that is left out, and returns how many those are. */
  public int draw(OutputStream out, Messages messages) throws IOException {
    List<Picture> leftOut = request.printer().write(pictures(), out, limits);
    leftOut.forEach(picture -> messages.say(placeOf(picture) + ": " + Printer.OUT_OF_TIME));
    return leftOut.size();
  }

  /** Returns where the record of a picture stands in the input. */
  String placeOf(Picture picture) {
    return Objects.requireNonNull(places.get(picture));
  }

  /** Returns the pictures after a run, or none if it broke off. */
  public List<Picture> pictures() {
    return isComplete ? keys.toString(UTF_8).lines().map(pictures::get).toList() : List.of();
  }

  @Override
  public void take(InputRecord item, OutputPage page) {
    Picture picture =
        request.printer().takesMany() || item.isFirst()
            ? new Illustration(item, new PageReport(item, page), request, limits).picture()
            : null;
    String key = Long.toString(records.incrementAndGet());
    if (picture != null) {
      pictures.put(key, picture);
      places.put(picture, item.place());
      page.write(key + "\n");
    }
  }

  @Override
  public void finish(OutputPage page) {
    isComplete = request.printer().takesMany() || records.get() <= 1;
    if (!isComplete) {
      page.fail(
          ExitStatus.ERROR,
          "a picture shows one puzzle, and the input has "
              + records
              + "; a PDF holds them all, and --each writes a file for each");
    }
  }

  private record PageReport(InputRecord item, OutputPage page) implements Illustration.Report {
    @Override
    public void warning(String message) {
      page.warning(item, message);
    }

    @Override
    public void failure(ExitStatus status, String cause) {
      page.fail(item, status, cause);
    }
  }
}

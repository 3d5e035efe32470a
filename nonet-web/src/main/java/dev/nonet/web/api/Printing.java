package dev.nonet.web.api;

import dev.nonet.answer.Item;
import dev.nonet.answer.Status;
import dev.nonet.answer.option.Values;
import dev.nonet.answer.print.Illustration;
import dev.nonet.answer.print.Printer;
import dev.nonet.print.Picture;
import dev.nonet.web.http.Body;
import dev.nonet.web.http.Job;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.http.Reply;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The route {@code print}: the file itself. A book that would lack a puzzle is refused. */
final class Printing {
  private static final int MOST_PUZZLES = 200;
  private static final Map<String, String> TYPES =
      Map.of("pdf", "application/pdf", "svg", "image/svg+xml", "png", "image/png");

  private Printing() {}

  static Reply answer(Body body, Job job) throws IOException {
    String format = Values.oneOf("format", body.take("format", "pdf"), Printer.FORMATS, id -> id);
    boolean answers = body.takeFlag("answers");
    boolean candidates = body.takeFlag("candidates");
    int step = Illustration.stepNumber(body.take("step"), body.takeFlag("hint"));
    Printer printer =
        Printer.of(
            format, body.take("title", ""), body.take("paper"), body.take("per_page"), answers);
    List<Picture> pictures = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    for (Item item : Input.some(body, job, printer.isBook() ? MOST_PUZZLES : 1)) {
      Faults faults = new Faults(item, warnings, printer.isBook() || step > 0);
      Illustration illustration = new Illustration(item, faults, printer, job.limits());
      Picture picture = Objects.requireNonNull(illustration.picture(step, answers));
      pictures.add(candidates ? picture.withCandidates() : picture);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    printer.write(pictures, file);
    return new Reply(Objects.requireNonNull(TYPES.get(format)), file.toByteArray())
        .withWarnings(warnings);
  }

  /** Refuses at whatever would cost the picture. A plain picture may show a draft. */
  private record Faults(Item item, List<String> warnings, boolean needsOneSolution)
      implements Illustration.Report {
    @Override
    public void warning(String message) {
      warnings.add("line " + item.line() + ": " + message);
    }

    @Override
    public void failure(Status status, String cause) {
      if (needsOneSolution || status == Status.ERROR) {
        String word = status == Status.OUT_OF_TIME ? "timeout" : "invalid";
        throw new Refusal(Refusal.UNSUITABLE, word, "line " + item.line() + ": " + cause);
      }
      warning(cause);
    }
  }
}

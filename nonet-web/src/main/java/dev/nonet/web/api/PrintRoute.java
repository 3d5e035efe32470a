package dev.nonet.web.api;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.print.FileOptions;
import dev.nonet.answer.print.Illustration;
import dev.nonet.answer.print.PrintRequest;
import dev.nonet.answer.print.Printer;
import dev.nonet.print.Picture;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The route {@code print}: the file itself. A book that would lack a puzzle is refused. */
final class PrintRoute {
  private static final int MOST_PUZZLES = 200;
  private static final Map<String, String> TYPES =
      Map.of("pdf", "application/pdf", "svg", "image/svg+xml", "png", "image/png");

  private PrintRoute() {}

  static Reply answer(RequestBody body, RequestWork work) throws IOException {
    PrintRequest request =
        PrintRequest.read(body, PrintRequest.format(body, "pdf"), FileOptions.NONE);
    Printer printer = request.printer();
    List<Picture> pictures = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    for (InputRecord item :
        RequestPuzzles.some(body, work, printer.takesMany() ? MOST_PUZZLES : 1)) {
      Faults faults = new Faults(item, warnings, printer.takesMany() || request.step() > 0);
      pictures.add(
          Objects.requireNonNull(new Illustration(item, faults, request, work.limits()).picture()));
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    if (!printer.write(pictures, file, work.limits()).isEmpty()) {
      throw new Refusal(Refusal.UNSUITABLE, "timeout", Printer.OUT_OF_TIME);
    }
    return new Reply(Objects.requireNonNull(TYPES.get(printer.format())), file.toByteArray())
        .withWarnings(warnings);
  }

  /**
   * Refuses the request for any fault that leaves a puzzle out. A single picture may show a draft.
   */
  private record Faults(InputRecord item, List<String> warnings, boolean needsOneSolution)
      implements Illustration.Report {
    @Override
    public void warning(String message) {
      warnings.add("line " + item.line() + ": " + message);
    }

    @Override
    public void failure(ExitStatus status, String cause) {
      if (needsOneSolution || status == ExitStatus.ERROR) {
        String word = status == ExitStatus.OUT_OF_TIME ? "timeout" : "invalid";
        throw new Refusal(Refusal.UNSUITABLE, word, "line " + item.line() + ": " + cause);
      }
      warning(cause);
    }
  }
}

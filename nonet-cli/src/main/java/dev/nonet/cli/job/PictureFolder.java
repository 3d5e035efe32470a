package dev.nonet.cli.job;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.print.Printer;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.print.Picture;
import dev.nonet.puzzle.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The second half of {@code print --each}: a file for each puzzle, and one for each answer. */
public record PictureFolder(
    Path folder, Printer printer, Limits limits, Streams streams, Messages messages) {
  /** Writes the pictures of a job that has run, and returns the status of that. */
  public ExitStatus write(PrintJob job) {
    ExitStatus status = ExitStatus.ANSWERED;
    int written = 0;
    for (Picture picture : job.pictures()) {
      try {
        if (write(picture, written)) {
          written++;
        } else {
          messages.say(job.placeOf(picture) + ": " + Printer.OUT_OF_TIME);
          status = status.worseOf(ExitStatus.OUT_OF_TIME);
        }
      } catch (IllegalArgumentException tooLarge) {
        messages.say(job.placeOf(picture) + ": " + tooLarge.getMessage());
        status = status.worseOf(ExitStatus.ERROR);
      } catch (IOException failure) {
        messages.say("cannot write into " + folder + ": " + Failures.describe(failure));
        return ExitStatus.ERROR;
      }
    }
    return status;
  }

  /** Returns false, and writes nothing, if drawing the puzzle or its answer outlasts the limits. */
  private boolean write(Picture picture, int index) throws IOException {
    Picture headed = printer.headed(picture, index);
    Map<String, Optional<byte[]>> files = new LinkedHashMap<>();
    files.put("puzzle", printer.file(headed, limits));
    headed
        .answer()
        .map(answer -> printer.files().heading() == null ? answer.withLevel("Answer") : answer)
        .ifPresent(answer -> files.put("answer", printer.file(answer, limits)));
    if (files.containsValue(Optional.empty())) {
      return false;
    }
    Files.createDirectories(folder);
    for (Map.Entry<String, Optional<byte[]>> file : files.entrySet()) {
      String name =
          String.format(
              Locale.ROOT,
              "%s-%03d.%s",
              file.getKey(),
              printer.firstNumber() + index,
              printer.format());
      Destination.replace(folder.resolve(name), file.getValue().orElseThrow(), streams, messages);
    }
    return true;
  }
}

package dev.nonet.cli.command;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.print.BookOptions;
import dev.nonet.answer.print.FileOptions;
import dev.nonet.answer.print.PrintRequest;
import dev.nonet.answer.print.Printer;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.InputSource;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.PictureFolder;
import dev.nonet.cli.job.PrintJob;
import dev.nonet.cli.pipeline.Pipeline;
import dev.nonet.format.ReadOptions;
import dev.nonet.print.TitleFont;
import dev.nonet.puzzle.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class PrintCommand implements Command {
  @Override
  public Syntax syntax() {
    return Syntax.describedAs(
            "Make a PDF book of unique puzzles, or SVG or PNG pictures.",
            "The options in groups are described in 'man nonet' and docs/printing.md.")
        .withInputs()
        .with(OutputOptions.output("A .pdf, .svg or .png file; for --each, a folder."))
        .with(PrintRequest.MAIN_OPTIONS)
        .with(FileOptions.FONT, FileOptions.EACH)
        .withGroup("Drawing", PrintRequest.DRAWING_OPTIONS)
        .withGroup("Book pages", BookOptions.PAGES)
        .withGroup("Book parts", BookOptions.PARTS)
        .withGroup("Pictures", FileOptions.OF_PICTURES)
        .withGroup("Reading", ReadRequest.OPTIONS)
        .withGroup("Running", WorkOptions.WITH_QUIET)
        .withExamples(
            "nonet print --per-page 4 --answers --paper letter -o book.pdf puzzles.txt",
            "nonet print @examples/edition.args -o book.pdf examples/book.txt",
            "nonet print --each --answers --width 80mm -o feed puzzles.txt");
  }

  @Override
  public ExitStatus run(Arguments given, Streams streams) {
    OutputOptions output = OutputOptions.read(given);
    String format = format(given, output);
    PrintRequest request =
        PrintRequest.read(given, format, FileOptions.read(given, font(given), format));
    Limits limits = SharedOptions.limits(given);
    PrintJob job = new PrintJob(request, limits);
    int threads = WorkOptions.threads(given);
    ReadOptions options = ReadRequest.read(given);
    List<InputSource> sources = InputSource.of(given.inputs(), streams);
    Messages messages = new Messages(streams.err(), output.quiet());
    Pipeline pipeline = new Pipeline(sources, job.orderOfPictures(streams), streams, messages);
    if (given.isOn(FileOptions.EACH)) {
      PictureFolder folder =
          new PictureFolder(folder(output), request.printer(), limits, streams, messages);
      ExitStatus status = pipeline.run(job, options, threads);
      return job.pictures().isEmpty()
          ? nothingToPrint(status, messages)
          : status.worseOf(folder.write(job));
    }
    Destination destination = output.open(streams, messages);
    if (destination == null) {
      return ExitStatus.ERROR;
    }
    if (destination.isTerminal() && !format.equals("svg")) {
      throw new UsageException("name a file to write, as in --output puzzles." + format);
    }
    ExitStatus status = pipeline.run(job, options, threads);
    return finish(job, status, destination, sources, messages);
  }

  /** The option and the file's name must agree on the format. */
  private static String format(Arguments given, OutputOptions output) {
    if (given.isOn(FileOptions.EACH)) {
      return PrintRequest.format(given, "png");
    }
    String extension = output.extension();
    boolean nameTells = Printer.FORMATS.contains(extension);
    if (!nameTells && !given.has(PrintRequest.FORMAT) && !Destination.isStandard(output.file())) {
      throw new UsageException(
          "--output takes a .pdf, .svg or .png file; for '" + output.file() + "', add --format");
    }
    String format = PrintRequest.format(given, nameTells ? extension : "pdf");
    if (nameTells && !extension.equals(format)) {
      throw new UsageException("--format " + format + " does not suit the file " + output.file());
    }
    return format;
  }

  private static Path folder(OutputOptions output) {
    Path folder = output.file();
    if (folder == null || Destination.isStandard(folder)) {
      throw new UsageException("--each needs a folder to write into, as in --output puzzles");
    }
    boolean isFile = Files.exists(folder) || Printer.FORMATS.contains(output.extension());
    if (isFile && !Files.isDirectory(folder)) {
      throw new UsageException("--each writes into a folder, and '" + folder + "' names a file");
    }
    return folder;
  }

  private static @Nullable TitleFont font(Arguments given) {
    String file = given.text(FileOptions.FONT);
    if (file == null) {
      return null;
    }
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      return TitleFont.read(in);
    } catch (IOException failure) {
      throw given.wrong(
          FileOptions.FONT, ": cannot use " + file + ": " + Failures.describe(failure));
    }
  }

  private static ExitStatus nothingToPrint(ExitStatus status, Messages messages) {
    messages.say("there is nothing to print");
    return status == ExitStatus.ANSWERED ? ExitStatus.ERROR : status;
  }

  /** Writes the pictures, if there are any, and returns the status of the whole run. */
  private static ExitStatus finish(
      PrintJob job,
      ExitStatus status,
      Destination destination,
      List<InputSource> sources,
      Messages messages) {
    if (job.pictures().isEmpty()) {
      destination.discard();
      return nothingToPrint(status, messages);
    }
    try {
      boolean isWhole = job.draw(destination.stream(), messages) == 0;
      return destination.finish(
          isWhole ? status : status.worseOf(ExitStatus.OUT_OF_TIME), sources, messages);
    } catch (IOException failure) {
      return destination.fail(failure, messages);
    } catch (UsageException wrongFormat) {
      destination.discard();
      throw wrongFormat;
    }
  }
}

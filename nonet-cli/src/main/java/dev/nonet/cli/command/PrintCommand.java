package dev.nonet.cli.command;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.print.PrintRequest;
import dev.nonet.answer.print.Printer;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.InputSource;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.PrintJob;
import dev.nonet.cli.pipeline.Pipeline;
import dev.nonet.format.ReadOptions;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

final class PrintCommand implements Command {
  private static final Option QUIET = Option.flag("quiet", "Show only errors.").withAlias("-q");

  @Override
  public Syntax syntax() {
    return Syntax.describedAs("Make a PDF book of unique puzzles, or an SVG or PNG picture.")
        .withInputs()
        .with(ReadRequest.OPTIONS)
        .with(OutputOptions.output("A .pdf, .svg or .png file, replaced only on success."))
        .with(PrintRequest.OPTIONS)
        .with(WorkOptions.OPTIONS)
        .with(QUIET)
        .withExamples(
            "nonet print --per-page 4 --answers --title Sunday -o book.pdf puzzles.txt",
            "nonet print --hint -o hint.svg examples/progress.sdx");
  }

  @Override
  public ExitStatus run(Arguments given, Streams streams) {
    OutputOptions output = OutputOptions.read(given);
    PrintRequest request = request(given, output);
    PrintJob job = new PrintJob(request, WorkOptions.limits(given));
    int threads = WorkOptions.threads(given);
    ReadOptions options = ReadRequest.read(given);
    List<InputSource> sources = InputSource.of(given.inputs(), streams);
    Messages messages = new Messages(streams.err(), output.quiet());
    Destination destination = output.open(streams, messages);
    if (destination == null) {
      return ExitStatus.ERROR;
    }
    if (destination.isTerminal() && !request.format().equals("svg")) {
      throw new UsageException("name a file to write, as in --output puzzles." + request.format());
    }
    Pipeline pipeline = new Pipeline(sources, job.orderOfPictures(streams), streams, messages);
    ExitStatus status = pipeline.run(job, options, threads);
    return finish(job, status, destination, sources, messages);
  }

  /** The option and the file's name must agree on the format. */
  private static PrintRequest request(Arguments given, OutputOptions output) {
    String extension = output.extension().toLowerCase(Locale.ROOT);
    boolean nameTells = Printer.FORMATS.contains(extension);
    if (!nameTells && !given.has(PrintRequest.FORMAT) && !Destination.isStandard(output.file())) {
      throw new UsageException(
          "--output takes a .pdf, .svg or .png file; for '" + output.file() + "', add --format");
    }
    PrintRequest request = PrintRequest.read(given, nameTells ? extension : "pdf");
    if (nameTells && !extension.equals(request.format())) {
      throw new UsageException(
          "--format " + request.format() + " does not suit the file " + output.file());
    }
    return request;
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
      messages.say("there is nothing to print");
      return status == ExitStatus.ANSWERED ? ExitStatus.ERROR : status;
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

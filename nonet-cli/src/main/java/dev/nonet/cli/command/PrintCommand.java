package dev.nonet.cli.command;

import dev.nonet.answer.Status;
import dev.nonet.answer.option.Spelling;
import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.print.Illustration;
import dev.nonet.answer.print.Printer;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Source;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.PrintJob;
import dev.nonet.cli.pipeline.Pipeline;
import dev.nonet.format.ReadOptions;
import dev.nonet.print.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Make a PDF book of unique puzzles, or an SVG or PNG picture.",
    footer = {
      "  nonet print --per-page 4 --answers --title Sunday -o book.pdf puzzles.txt",
      "  nonet print --hint -o hint.svg examples/progress.sdx"
    })
final class PrintCommand implements Subcommand {
  @Mixin final InputOptions input = new InputOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "A .pdf, .svg or .png file, replaced only on success.")
  @Nullable Path output;

  @Option(
      names = {"-f", "--format"},
      paramLabel = "FORMAT",
      description = "pdf, svg or png, where no file name tells it.")
  @Nullable String format;

  @Option(names = "--title", paramLabel = "TEXT", description = "Head each page with this.")
  String title = "";

  @Option(names = "--paper", paramLabel = "SIZE", description = "a4 (the default) or letter.")
  @Nullable String paper;

  @Option(names = "--per-page", paramLabel = "N", description = "1 (the default), 2, 4 or 6.")
  @Nullable String perPage;

  @Option(names = "--answers", description = "Add the solutions at the back.")
  boolean answers;

  @Option(names = "--candidates", description = "Fill in the candidates.")
  boolean candidates;

  @Option(names = "--step", paramLabel = "N", description = "Mark step N of the explanation.")
  @Nullable String step;

  @Option(names = "--hint", description = "Mark the next step.")
  boolean hint;

  @Mixin final WorkOptions work = new WorkOptions();

  @Option(
      names = {"-q", "--quiet"},
      description = "Show only errors.")
  boolean quiet;

  @Override
  public Status run(Streams streams) {
    String kind = kind();
    Printer printer = Printer.of(kind, title, paper, perPage, answers);
    PrintJob job =
        new PrintJob(
            printer, work.limits(), answers, candidates, Illustration.stepNumber(step, hint));
    int crew = work.threads();
    ReadOptions options = input.readOptions();
    List<Source> sources = input.sources(streams);
    Messages messages = new Messages(streams.err(), quiet);
    try {
      Destination destination = Destination.open(output, streams);
      if (destination.isTerminal() && !kind.equals("svg")) {
        throw new UsageException("name a file to write, as in --output puzzles." + kind);
      }
      Destination order = job.orderOfPictures(streams);
      Status status = new Pipeline(sources, order, streams, messages).run(job, options, crew);
      return finish(printer, job.pictures(), status, destination, sources, messages);
    } catch (IOException failure) {
      messages.say("cannot write " + output + ": " + Failures.describe(failure));
      return Status.ERROR;
    }
  }

  /** Returns the format, on which the option and the file's name must agree. */
  private String kind() {
    String name = output == null ? "-" : output.toString().toLowerCase(Locale.ROOT);
    String extension = name.substring(name.lastIndexOf('.') + 1);
    if (format == null) {
      if (Printer.FORMATS.contains(extension)) {
        return extension;
      }
      if (name.equals("-") || name.equals("/dev/stdout")) {
        return "pdf";
      }
      throw new UsageException(
          "--output takes a .pdf, .svg or .png file; for '" + output + "', add --format");
    }
    String asked = format.toLowerCase(Locale.ROOT);
    if (!Printer.FORMATS.contains(asked)) {
      throw new UsageException(Spelling.unknown("format", format, Printer.FORMATS));
    }
    if (Printer.FORMATS.contains(extension) && !extension.equals(asked)) {
      throw new UsageException("--format " + asked + " does not suit the file " + output);
    }
    return asked;
  }

  /** Writes the pictures, if there are any, and returns the status of the whole run. */
  private static Status finish(
      Printer printer,
      List<Picture> pictures,
      Status status,
      Destination destination,
      List<Source> sources,
      Messages messages) {
    if (pictures.isEmpty()) {
      destination.discard();
      messages.say("there is nothing to print");
      return status == Status.ANSWERED ? Status.ERROR : status;
    }
    try {
      printer.write(pictures, destination.stream());
    } catch (IOException failure) {
      return destination.fail(failure, messages);
    }
    return destination.finish(status, sources, messages);
  }
}

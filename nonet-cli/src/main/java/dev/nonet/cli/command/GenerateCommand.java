package dev.nonet.cli.command;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.GenerateRequest;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.GenerateRun;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.generate.Generator;
import dev.nonet.puzzle.Layout;

final class GenerateCommand implements Command {
  private static final Option FORMAT =
      OutputOptions.format("As for convert. csv and jsonl add solution and seed.");

  @Override
  public Syntax syntax() {
    return Syntax.describedAs("Make new puzzles, each proved to have one solution.")
        .with(GenerateRequest.OPTIONS)
        .with(FORMAT, OutputOptions.OUTPUT, OutputOptions.QUIET)
        .with(WorkOptions.OPTIONS)
        .withExamples(
            "nonet generate --level hard --symmetry rotate180 --format grid",
            "nonet generate --count 1e6 --seed 7 --output puzzles.csv",
            "nonet generate --count 4 --variant killer | nonet print --output killers.pdf");
  }

  @Override
  public ExitStatus run(Arguments given, Streams streams) {
    GenerateRequest request = GenerateRequest.read(given, 0, Long.MAX_VALUE);
    Layout layout = request.layout();
    Generator generator =
        request
            .generator()
            .withLimits(WorkOptions.limits(given))
            .withThreads(WorkOptions.threads(given));
    OutputOptions output = OutputOptions.read(given);
    Format named = output.puzzleFormat(given, FORMAT);
    boolean isPlain = request.variants().isEmpty() && layout.equals(Layout.of(layout.size()));
    Messages messages = new Messages(streams.err(), output.quiet());
    Destination destination = output.open(streams, messages);
    if (destination == null) {
      return ExitStatus.ERROR;
    }
    // Unasked, the format is one that holds the rules, so that the next command knows them.
    Format chosen = named != null ? named : isPlain ? Format.LINE : Format.RULES;
    ReadOptions stated =
        named == null || named == Format.RULES ? ReadOptions.DEFAULT : stated(given, layout);
    return new GenerateRun(streams, destination, messages, chosen, stated, request.seed())
        .run(generator, request.count());
  }

  /** Whoever asks for lines with diagonals knows of those, and need not be told in each line. */
  private static ReadOptions stated(Arguments given, Layout layout) {
    ReadOptions options =
        given.isOn(SharedOptions.DIAGONALS)
            ? ReadOptions.DEFAULT.withDiagonals()
            : ReadOptions.DEFAULT;
    return given.has(SharedOptions.BOX)
        ? options.withBoxes(layout.boxHeight(), layout.boxWidth())
        : options;
  }
}

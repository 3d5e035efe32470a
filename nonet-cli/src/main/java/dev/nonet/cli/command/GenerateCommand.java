package dev.nonet.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.GenerateRequest;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Destination;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.io.InputSource;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.GenerateRun;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.generate.Generator;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

final class GenerateCommand implements Command {
  private static final Option FORMAT =
      OutputOptions.format("As for convert. csv and jsonl add solution and seed.");

  private static final int LONGEST_INPUT = 16_000_000;

  @Override
  public Syntax syntax() {
    return Syntax.describedAs(
            "Make new puzzles, each proved to have one solution.",
            "The options in groups are described in 'man nonet' and docs/generating.md.")
        .with(GenerateRequest.MAIN_OPTIONS)
        .with(FORMAT, OutputOptions.OUTPUT)
        .withGroup("Further", GenerateRequest.FURTHER_OPTIONS)
        .withGroup("Running", WorkOptions.WITH_QUIET)
        .withExamples("nonet generate --variant thermo --level hard | nonet print -o thermo.pdf");
  }

  @Override
  public ExitStatus run(Arguments given, Streams streams) {
    GenerateRequest request =
        GenerateRequest.read(
            given, 0, Long.MAX_VALUE, (option, value) -> read(given, option, value, streams));
    Generator generator =
        request
            .generator()
            .withLimits(SharedOptions.limits(given))
            .withThreads(WorkOptions.threads(given));
    OutputOptions output = OutputOptions.read(given);
    Messages messages = new Messages(streams.err(), output.quiet());
    output.checkIsText(given, messages);
    Format named = output.puzzleFormat(given, FORMAT);
    if (given.isOn(GenerateRequest.RATE) && named != null && !GenerateRun.hasFields(named)) {
      throw given.wrong(GenerateRequest.RATE, " needs the format csv, jsonl, json or rules");
    }
    Destination destination = output.open(streams, messages);
    if (destination == null) {
      return ExitStatus.ERROR;
    }
    // Unasked, the format is one that holds the rules, so that the next command knows them.
    // Whoever asks for lines with diagonals knows of those, and need not be told in each line.
    ReadOptions stated =
        named == null || named == Format.RULES ? ReadOptions.DEFAULT : GenerateRequest.shape(given);
    return new GenerateRun(
            streams,
            destination,
            messages,
            named == null ? request.usualFormat() : named,
            OutputOptions.withUnwrittenSymbols(request.symbols(), named, stated),
            request)
        .run(generator);
  }

  /** As with any input, the value is a file, - for standard input, or the text itself. */
  private static byte[] read(Arguments given, Option option, String value, Streams streams) {
    if (value.matches("[xX.\\s|+-]{4,}")) {
      return value.getBytes(UTF_8);
    }
    try (InputStream in = InputSource.of(List.of(value), streams).get(0).open()) {
      byte[] bytes = in.readNBytes(LONGEST_INPUT + 1);
      if (bytes.length > LONGEST_INPUT) {
        throw given.wrong(option, " takes at most 16 MB");
      }
      return bytes;
    } catch (IOException failure) {
      throw given.wrong(option, ": cannot read " + value + ": " + Failures.describe(failure));
    }
  }
}

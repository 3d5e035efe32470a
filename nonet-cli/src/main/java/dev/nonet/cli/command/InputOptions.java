package dev.nonet.cli.command;

import dev.nonet.answer.option.Reading;
import dev.nonet.cli.io.Source;
import dev.nonet.cli.io.Streams;
import dev.nonet.format.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The inputs of a command, and what the user says about them. */
final class InputOptions {
  @Parameters(
      paramLabel = "INPUT",
      description = "A file, a puzzle's text or link, or - (the default).")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      description = "Read this format, rather than tell it from the text.")
  @Nullable String from;

  @Option(
      names = {"--x", "--X"},
      description = "Both diagonals hold every value too.")
  boolean diagonals;

  @Option(names = "--box", paramLabel = "HxW", description = "Boxes are H high and W wide.")
  @Nullable String box;

  @Option(
      names = "--symbols",
      paramLabel = "LIST",
      description = "The symbols in order: WORD, 0-9A-F, 1-16 or a,b,c.")
  @Nullable String symbols;

  List<Source> sources(Streams streams) {
    return Source.of(inputs, streams);
  }

  ReadOptions readOptions() {
    return new Reading(from, diagonals, box, symbols).options();
  }
}

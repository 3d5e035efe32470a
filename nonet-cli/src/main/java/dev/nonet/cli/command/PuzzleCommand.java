package dev.nonet.cli.command;

import dev.nonet.answer.Form;
import dev.nonet.answer.option.Values;
import dev.nonet.format.Format;
import dev.nonet.puzzle.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that thinks about each puzzle, on all cores, and gives each an {@link Answer}. */
abstract class PuzzleCommand extends StreamingCommand {
  @Option(
      names = {"-f", "--format"},
      paramLabel = "FORMAT",
      description = "line, grid, blocks, plain, candidates, csv or jsonl.")
  @Nullable String format;

  @Mixin final WorkOptions work = new WorkOptions();

  /** Returns the format that the user asked for, if any. */
  final @Nullable Format format() {
    return format == null ? null : Values.format("--format", format, Form.FORMATS);
  }

  final Limits limits() {
    return work.limits();
  }

  @Override
  final int threads() {
    return work.threads();
  }
}

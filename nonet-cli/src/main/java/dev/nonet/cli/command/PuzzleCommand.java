package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;
import java.util.List;

/** A command that thinks about each puzzle, on all cores, and gives each an answer. */
abstract class PuzzleCommand extends StreamingCommand {
  private static final Option FORMAT =
      OutputOptions.format("line, grid, blocks, plain, candidates, rules, csv or jsonl.");

  /** Returns the syntax that all these commands share. */
  static Syntax answering(String... description) {
    return streaming(description).with(FORMAT).with(WorkOptions.OPTIONS);
  }

  /** Checks the command's own options, and returns its job. */
  abstract Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams);

  @Override
  final Job job(Arguments given, Streams streams, Messages messages) {
    AnswerFormat form =
        new AnswerFormat(Ids.format(given, FORMAT, AnswerFormat.FORMATS), ReadRequest.read(given));
    String extension = OutputOptions.read(given).extension();
    if (!given.has(FORMAT) && List.of("csv", "json", "jsonl").contains(extension)) {
      String wanted = extension.equals("csv") ? "csv" : "jsonl";
      messages.add(
          Messages.Kind.WARNING,
          "the answers are plain text whatever the file's name; add --format " + wanted);
    }
    return job(given, form, SharedOptions.limits(given), streams);
  }
}

package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.operation.CountOperation;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.CountJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;

final class CountCommand extends PuzzleCommand {
  @Override
  public Syntax syntax() {
    return answering("Print the number of solutions of each puzzle.")
        .with(CountOperation.LIMIT)
        .withExamples("nonet count examples/mixed.txt", "nonet count --x ................");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    return new CountJob(new CountOperation(given, form, limits));
  }
}

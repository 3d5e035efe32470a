package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.CountAnswers;
import dev.nonet.answer.request.CountRequest;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.CountJob;
import dev.nonet.cli.job.Presenter;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;

final class CountCommand extends PuzzleCommand {
  @Override
  public Syntax syntax() {
    return answering("Print the number of solutions of each puzzle.")
        .with(CountRequest.OPTIONS)
        .withExamples("nonet count examples/mixed.txt", "nonet count --x ................");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    return new CountJob(
        new Presenter(form, CountAnswers.KEYS), limits, CountRequest.read(given).limit());
  }
}

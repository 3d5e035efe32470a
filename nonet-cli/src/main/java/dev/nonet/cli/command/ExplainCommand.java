package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExplainAnswers;
import dev.nonet.answer.Narrator;
import dev.nonet.answer.request.ExplainRequest;
import dev.nonet.answer.request.StepRequest;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.Presenter;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;

final class ExplainCommand extends PuzzleCommand {
  @Override
  public Syntax syntax() {
    return answering("Solve each puzzle as a person would, and say every step in words.")
        .with(StepRequest.OPTIONS)
        .with(ExplainRequest.OPTIONS)
        .with(StepOptions.GRIDS, StepOptions.COLOR)
        .withExamples("nonet explain --grids --color always examples/progress.sdx | less -R");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    given.requireNotBoth(ExplainRequest.COMPACT, StepOptions.GRIDS);
    Narrator narrator = StepOptions.narrator(given, form, streams);
    ExplainAnswers explanations = ExplainRequest.read(given).explanations(limits, narrator, form);
    return new RecordJob(new Presenter(form, explanations.keys()), explanations::answer);
  }
}

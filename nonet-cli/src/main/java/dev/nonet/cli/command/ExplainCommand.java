package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.operation.ExplainOperation;
import dev.nonet.answer.operation.Narrator;
import dev.nonet.answer.operation.StepOperation;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;

final class ExplainCommand extends PuzzleCommand {
  @Override
  public Syntax syntax() {
    return answering("Solve each puzzle as a person would, and say every step in words.")
        .with(StepOperation.OPTIONS)
        .with(ExplainOperation.OWN_OPTIONS)
        .with(StepOptions.GRIDS, StepOptions.COLOR)
        .withExamples("nonet explain --grids --color always examples/progress.sdx | less -R");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    given.requireNotBoth(ExplainOperation.COMPACT, StepOptions.GRIDS);
    Narrator narrator = StepOptions.narrator(given, form, streams);
    return new RecordJob(new ExplainOperation(given, form, limits, narrator));
  }
}

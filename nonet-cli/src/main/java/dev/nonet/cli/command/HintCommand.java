package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.operation.HintOperation;
import dev.nonet.answer.operation.StepOperation;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;

final class HintCommand extends PuzzleCommand {
  @Override
  public Syntax syntax() {
    return answering("Point out a player's mistake, or else give the easiest next step.")
        .with(StepOperation.OPTIONS)
        .with(StepOptions.GRIDS, StepOptions.COLOR)
        .with(HintOperation.OWN_OPTIONS)
        .withExamples("nonet hint --marks partial --cell r2c4 examples/progress.sdx");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    HintOperation hint =
        new HintOperation(given, form, limits, StepOptions.narrator(given, form, streams));
    hint.requireTheMoveFor(StepOptions.GRIDS, given);
    return new RecordJob(hint);
  }
}

package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.HintAnswers;
import dev.nonet.answer.request.HintRequest;
import dev.nonet.answer.request.StepRequest;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.Presenter;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;

final class HintCommand extends PuzzleCommand {
  @Override
  public Syntax syntax() {
    return answering("Point out a player's mistake, or else give the easiest next step.")
        .with(StepRequest.OPTIONS)
        .with(StepOptions.GRIDS, StepOptions.COLOR)
        .with(HintRequest.OPTIONS)
        .withExamples("nonet hint --marks partial --cell r2c4 examples/progress.sdx");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    HintRequest request = HintRequest.read(given);
    request.requireTheMoveFor(StepOptions.GRIDS, given);
    HintAnswers hints = request.hints(limits, StepOptions.narrator(given, form, streams));
    return new RecordJob(new Presenter(form, hints.keys()).withAdvice(), hints::answer);
  }
}

package dev.nonet.cli.command;

import dev.nonet.answer.Explanations;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.Presenter;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.pipeline.Job;
import picocli.CommandLine.Command;

@Command(
    description = "Solve each puzzle as a person would, and say every step in words.",
    footer = {
      "  nonet explain examples/progress.sdx",
      "  nonet explain --grids --color always examples/progress.sdx | less -R",
      "  nonet explain --technique singles,subsets examples/progress.sdx"
    })
final class ExplainCommand extends StepCommand {
  @Override
  Job job(Streams streams, Messages messages) {
    Presenter presenter = new Presenter(format(), Explanations.KEYS);
    Explanations explanations =
        new Explanations(explainer(), limits(), narrator(streams, presenter.form), presenter.form);
    return new RecordJob(presenter, explanations::answer);
  }
}

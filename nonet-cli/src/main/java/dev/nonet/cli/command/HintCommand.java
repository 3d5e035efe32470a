package dev.nonet.cli.command;

import dev.nonet.answer.Hints;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.Presenter;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.pipeline.Job;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Point out a mistake, or else give the easiest next step.",
      "Formats such as sdx, sdk and hodoku hold a player's entries and marks."
    },
    footer = {
      "  nonet hint --degree 1 examples/progress.sdx",
      "  nonet hint --all --technique fish,wings examples/progress.sdx"
    })
final class HintCommand extends StepCommand {
  @Option(
      names = {"-d", "--degree"},
      paramLabel = "N",
      description = "1: where; 2: which technique; 3 (default): the move.")
  String degree = "3";

  @Option(names = "--all", description = "List every step found, or every mistake.")
  boolean all;

  @Override
  Job job(Streams streams, Messages messages) {
    int told = Hints.degree(degree, all ? "--all" : grids ? "--grids" : null);
    Presenter presenter = new Presenter(format(), Hints.KEYS);
    Hints hints = new Hints(explainer(), limits(), narrator(streams, presenter.form), told, all);
    return new RecordJob(presenter, hints::answer);
  }
}

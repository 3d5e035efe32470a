package dev.nonet.cli;

import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Point out a mistake, or else give the easiest next step.",
      "A player's entries and marks are read from the formats that hold them, such as sdx, sdk and hodoku."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  nonet hint --degree 1 examples/progress.sdx",
      "  nonet hint --all --technique fish,wings examples/progress.sdx"
    })
final class HintCommand extends StepCommand {
  @Option(
      names = {"-d", "--degree"},
      paramLabel = "N",
      description = "1: where to look; 2: also which technique; 3 (default): the move.")
  String degree = "3";

  @Option(names = "--all", description = "List every step found, or every mistake.")
  boolean all;

  @Override
  Job job(Streams streams, Messages messages) {
    int told = (int) Values.whole("--degree", degree, 1, Hints.THE_MOVE);
    if (told < Hints.THE_MOVE && (all || grids)) {
      throw new UsageException(
          (all ? "--all" : "--grids") + " shows the move, so it needs --degree 3");
    }
    Presenter presenter =
        new Presenter(format(), List.of("status", "hint", "mistakes", "steps", "error"));
    Hints hints =
        new Hints(explainer(), limits(), printer(streams), told, all, presenter.writesRecords());
    return new RecordJob(presenter, hints::answer);
  }
}

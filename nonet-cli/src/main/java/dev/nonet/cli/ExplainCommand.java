package dev.nonet.cli;

import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.pipeline.Job;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    description = "Solve each puzzle as a person would, and say every step in words.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  nonet explain examples/progress.sdx",
      "  nonet explain --grids --color always examples/progress.sdx | less -R",
      "  nonet explain --technique singles,subsets examples/progress.sdx"
    })
final class ExplainCommand extends StepCommand {
  @Override
  Job job(Streams streams, Messages messages) {
    List<String> columns =
        List.of("status", "solution", "techniques", "mistakes", "steps", "error");
    Presenter presenter = new Presenter(format(), columns);
    Explanations explanations =
        new Explanations(explainer(), limits(), printer(streams), presenter);
    return new RecordJob(presenter, explanations::answer);
  }
}

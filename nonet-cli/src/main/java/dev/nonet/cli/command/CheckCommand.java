package dev.nonet.cli.command;

import dev.nonet.answer.Checks;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.CheckJob;
import dev.nonet.cli.job.Presenter;
import dev.nonet.cli.pipeline.Job;
import picocli.CommandLine.Command;

@Command(
    description = {
      "Say whether each puzzle has exactly one solution.",
      "Each line starts with unique, several, none, invalid or timeout. A solution that the input states is verified too."
    },
    footer = {"  nonet check examples/mixed.txt", "  nonet check puzzles.csv | grep -vn ^unique"})
final class CheckCommand extends PuzzleCommand {
  @Override
  Job job(Streams streams, Messages messages) {
    return new CheckJob(new Presenter(format(), Checks.KEYS), limits());
  }
}

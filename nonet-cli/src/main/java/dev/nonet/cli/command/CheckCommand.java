package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.operation.CheckOperation;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.CheckJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;

final class CheckCommand extends PuzzleCommand {
  @Override
  public Syntax syntax() {
    return answering(
            "Say whether each puzzle has exactly one solution.",
            "Each line starts with unique, several, none, invalid or timeout. A solution that the"
                + " input states is verified and graded, as is a column of moves.")
        .withExamples(
            "nonet check examples/mixed.txt", "nonet check puzzles.csv | grep -vn ^unique");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    return new CheckJob(new CheckOperation(form, limits));
  }
}

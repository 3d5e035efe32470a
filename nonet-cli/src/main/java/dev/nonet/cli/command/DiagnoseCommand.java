package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.operation.DiagnoseOperation;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;

final class DiagnoseCommand extends PuzzleCommand {
  @Override
  public Syntax syntax() {
    return answering(
            "Say what is wrong with each puzzle, and what would mend it.",
            "Of a unique puzzle, say which clues it could do without. The text names the likeliest"
                + " repairs, and jsonl lists them all.")
        .withExamples(
            "nonet diagnose examples/mistyped.txt",
            "nonet diagnose --format jsonl examples/mixed.txt");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    return new RecordJob(new DiagnoseOperation(form, limits));
  }
}

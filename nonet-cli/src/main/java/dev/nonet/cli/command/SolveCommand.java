package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.operation.CountOperation;
import dev.nonet.answer.operation.Operation;
import dev.nonet.answer.operation.SolveOperation;
import dev.nonet.answer.option.Option;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.AllSolutionsJob;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.job.SolveJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;

final class SolveCommand extends PuzzleCommand {
  private static final Option ALL = Option.flag("all", "List every solution, up to --limit.");
  private static final Option LIMIT = Option.value("limit", "N", "For --all: 1000000 by default.");

  @Override
  public Syntax syntax() {
    return answering("Print a solution of each puzzle, and warn if it has more.")
        .with(SolveOperation.OPTIONS)
        .with(ALL, LIMIT)
        .withExamples(
            "nonet solve examples/newspaper.txt",
            "nonet solve --format csv --output solved.csv puzzles.csv");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    given.requireNotBoth(ALL, SolveOperation.FIRST);
    given.requireNotBoth(ALL, SolveOperation.TRUE_CANDIDATES);
    given.requireOnlyWith(LIMIT, ALL);
    Operation operation = SolveOperation.read(given, form, limits);
    if (!(operation instanceof SolveOperation solve)) {
      return new RecordJob(operation);
    }
    return given.isOn(ALL)
        ? new AllSolutionsJob(solve, CountOperation.limit(given))
        : new SolveJob(solve);
  }
}

package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.SolveAnswers;
import dev.nonet.answer.TrueCandidatesAnswers;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.request.CountRequest;
import dev.nonet.answer.request.SolveRequest;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.AllSolutionsJob;
import dev.nonet.cli.job.Presenter;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.job.SolveJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;
import dev.nonet.solve.Solver;

final class SolveCommand extends PuzzleCommand {
  private static final Option ALL = Option.flag("all", "List every solution, up to --limit.");
  private static final Option LIMIT = Option.value("limit", "N", "For --all: 1000000 by default.");

  @Override
  public Syntax syntax() {
    return answering("Print a solution of each puzzle, and warn if it has more.")
        .with(SolveRequest.OPTIONS)
        .with(ALL, LIMIT)
        .withExamples(
            "nonet solve examples/newspaper.txt",
            "nonet solve --format csv --output solved.csv puzzles.csv");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    given.requireNotBoth(ALL, SolveRequest.FIRST);
    given.requireNotBoth(ALL, SolveRequest.TRUE_CANDIDATES);
    given.requireOnlyWith(LIMIT, ALL);
    SolveRequest request = SolveRequest.read(given);
    Solver solver = Solver.create().withLimits(limits);
    if (request.trueCandidates()) {
      return new RecordJob(
          new Presenter(form, TrueCandidatesAnswers.KEYS),
          new TrueCandidatesAnswers(form, solver)::answer);
    }
    SolveAnswers solutions = new SolveAnswers(form, solver, request.strategy(), request.stats());
    SolveJob job =
        new SolveJob(
            new Presenter(form, solutions.keys()).withAdvice(), limits, request, solutions);
    return given.isOn(ALL) ? new AllSolutionsJob(job, CountRequest.read(given).limit()) : job;
  }
}

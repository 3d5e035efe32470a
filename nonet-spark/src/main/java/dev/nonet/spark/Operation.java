package dev.nonet.spark;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.CanonicalText;
import dev.nonet.answer.CheckAnswers;
import dev.nonet.answer.CountAnswers;
import dev.nonet.answer.ExplainAnswers;
import dev.nonet.answer.Grading;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.RateAnswers;
import dev.nonet.answer.SolveAnswers;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.answer.request.CountRequest;
import dev.nonet.answer.request.ExplainRequest;
import dev.nonet.answer.request.RateRequest;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.answer.request.SolveRequest;
import dev.nonet.answer.request.StepRequest;
import dev.nonet.format.Format;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The scalar functions. Each gives the answers of the command of its name. */
enum Operation {
  SOLVE,
  CHECK,
  COUNT,
  RATE,
  EXPLAIN,
  CANONICAL;

  private static final AnswerFormat RECORDS = new AnswerFormat(Format.JSONL);

  /** What an operation does, with its options read. Only a search has the second way. */
  record Work(List<String> keys, Function<InputRecord, Answer> single, @Nullable Search search) {}

  /** How to search classic puzzles together, and to word each result. */
  record Search(BatchCall call, BiFunction<InputRecord, Result, Answer> wording) {}

  /** One of the methods of {@link BatchSolver}. */
  interface BatchCall {
    void run(BatchSolver solver, PuzzleBatch puzzles, ResultBatch results);
  }

  String sqlName() {
    return "nonet_" + name().toLowerCase(Locale.ROOT);
  }

  List<Option> options() {
    List<Option> options = new ArrayList<>(ReadRequest.OPTIONS);
    options.add(SharedOptions.TIMEOUT);
    switch (this) {
      case SOLVE -> options.add(SolveRequest.FIRST);
      case COUNT -> options.addAll(CountRequest.OPTIONS);
      case RATE -> options.addAll(RateRequest.OPTIONS);
      case EXPLAIN -> {
        options.addAll(StepRequest.OPTIONS);
        options.addAll(ExplainRequest.OPTIONS);
      }
      case CHECK, CANONICAL -> {}
    }
    return options;
  }

  Work work(OptionValues given, Limits limits) {
    Solver solver = Solver.create().withLimits(limits);
    return switch (this) {
      case SOLVE -> {
        SolveAnswers answers = new SolveAnswers(RECORDS, solver, Strategy.AUTO, false);
        yield given.isOn(SolveRequest.FIRST)
            ? search(answers.keys(), solver::solveFirst, BatchSolver::solveFirst, answers::answer)
            : search(answers.keys(), solver::solve, BatchSolver::solve, answers::answer);
      }
      case CHECK ->
          search(
              CheckAnswers.KEYS,
              solver::solve,
              BatchSolver::solve,
              (item, result) ->
                  new Grading(limits)
                      .addTo(new CheckAnswers(solver).answer(item, result), item, result));
      case COUNT -> {
        long limit = CountRequest.read(given).limit();
        yield search(
            CountAnswers.KEYS,
            puzzle -> solver.count(puzzle, limit),
            (batch, puzzles, results) -> batch.count(puzzles, limit, results),
            new CountAnswers(solver)::answer);
      }
      case RATE -> {
        RateAnswers answers = new RateAnswers(RECORDS, RateRequest.read(given), limits, null);
        yield new Work(answers.keys(), item -> Objects.requireNonNull(answers.answer(item)), null);
      }
      case EXPLAIN -> {
        ExplainAnswers answers = ExplainRequest.read(given).explanations(limits, null, RECORDS);
        yield new Work(answers.keys(), answers::answer, null);
      }
      case CANONICAL ->
          new Work(CanonicalText.KEYS, item -> CanonicalText.answer(item, limits), null);
    };
  }

  private static Work search(
      List<String> keys,
      Function<Puzzle, Result> single,
      BatchCall batch,
      BiFunction<InputRecord, Result, Answer> wording) {
    return new Work(
        keys, item -> wording.apply(item, single.apply(item.puzzle())), new Search(batch, wording));
  }
}

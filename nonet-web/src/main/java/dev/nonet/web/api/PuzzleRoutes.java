package dev.nonet.web.api;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.CheckAnswers;
import dev.nonet.answer.CountAnswers;
import dev.nonet.answer.DiagnoseAnswers;
import dev.nonet.answer.ExplainAnswers;
import dev.nonet.answer.Grading;
import dev.nonet.answer.HintAnswers;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.RateAnswers;
import dev.nonet.answer.RecordWriter;
import dev.nonet.answer.SolveAnswers;
import dev.nonet.answer.TrueCandidatesAnswers;
import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.request.CountRequest;
import dev.nonet.answer.request.ExplainRequest;
import dev.nonet.answer.request.HintRequest;
import dev.nonet.answer.request.RateRequest;
import dev.nonet.answer.request.SolveRequest;
import dev.nonet.format.Format;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import dev.nonet.web.http.Route;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The routes that answer about one puzzle, with the record that {@code --format jsonl} gives. */
public final class PuzzleRoutes {
  /** The routes by their names. */
  public static final Map<String, Route> ROUTES =
      Map.of(
          "solve", PuzzleRoutes::solve,
          "check", PuzzleRoutes::check,
          "diagnose", PuzzleRoutes::diagnose,
          "count", PuzzleRoutes::count,
          "hint", PuzzleRoutes::hint,
          "explain", PuzzleRoutes::explain,
          "rate", PuzzleRoutes::rate,
          "generate", GenerateRoute::answer,
          "print", PrintRoute::answer);

  private static final AnswerFormat RECORDS = new AnswerFormat(Format.JSONL);

  private PuzzleRoutes() {}

  private static Reply solve(RequestBody body, RequestWork work) throws IOException {
    SolveRequest request = SolveRequest.read(body);
    InputRecord item = RequestPuzzles.one(body, work);
    if (request.trueCandidates()) {
      return reply(
          item,
          TrueCandidatesAnswers.KEYS,
          new TrueCandidatesAnswers(RECORDS, solver(work)).answer(item));
    }
    SolveAnswers solutions =
        new SolveAnswers(RECORDS, solver(work), request.strategy(), request.stats());
    String problem = solutions.problem(item);
    if (problem != null) {
      throw new UsageException(problem);
    }
    Result result = request.search(solver(work), item.puzzle());
    return reply(item, solutions.keys(), solutions.answer(item, result));
  }

  private static Reply check(RequestBody body, RequestWork work) throws IOException {
    InputRecord item = RequestPuzzles.one(body, work);
    Solver solver = solver(work);
    Result result = solver.solve(item.puzzle());
    Answer answer = new CheckAnswers(solver).answer(item, result);
    return reply(item, CheckAnswers.KEYS, new Grading(work.limits()).addTo(answer, item, result));
  }

  private static Reply diagnose(RequestBody body, RequestWork work) throws IOException {
    InputRecord item = RequestPuzzles.one(body, work);
    return reply(
        item, DiagnoseAnswers.KEYS, new DiagnoseAnswers(RECORDS, work.limits()).answer(item));
  }

  private static Reply count(RequestBody body, RequestWork work) throws IOException {
    long limit = CountRequest.read(body).limit();
    InputRecord item = RequestPuzzles.one(body, work);
    Solver solver = solver(work);
    return reply(
        item,
        CountAnswers.KEYS,
        new CountAnswers(solver).answer(item, solver.count(item.puzzle(), limit)));
  }

  private static Reply hint(RequestBody body, RequestWork work) throws IOException {
    HintAnswers hints = HintRequest.read(body).hints(work.limits(), null);
    InputRecord item = RequestPuzzles.one(body, work);
    String problem = hints.problem(item);
    if (problem != null) {
      throw new UsageException(problem);
    }
    return reply(item, hints.keys(), hints.answer(item));
  }

  private static Reply explain(RequestBody body, RequestWork work) throws IOException {
    ExplainAnswers explanations =
        ExplainRequest.read(body).explanations(work.limits(), null, RECORDS);
    InputRecord item = RequestPuzzles.one(body, work);
    return reply(item, explanations.keys(), explanations.answer(item));
  }

  private static Reply rate(RequestBody body, RequestWork work) throws IOException {
    RateAnswers ratings = new RateAnswers(RECORDS, RateRequest.read(body), work.limits(), null);
    InputRecord item = RequestPuzzles.one(body, work);
    return reply(item, ratings.keys(), Objects.requireNonNull(ratings.answer(item)));
  }

  private static Solver solver(RequestWork work) {
    return Solver.create().withLimits(work.limits());
  }

  private static Reply reply(InputRecord item, List<String> keys, Answer answer) {
    return Reply.json(RecordWriter.jsonLineWithWarnings(keys, item, answer));
  }
}

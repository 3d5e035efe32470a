package dev.nonet.web.api;

import dev.nonet.answer.Answer;
import dev.nonet.answer.Checks;
import dev.nonet.answer.Counts;
import dev.nonet.answer.Explanations;
import dev.nonet.answer.Form;
import dev.nonet.answer.Hints;
import dev.nonet.answer.Item;
import dev.nonet.answer.Looseness;
import dev.nonet.answer.Ratings;
import dev.nonet.answer.RecordWriter;
import dev.nonet.answer.Solutions;
import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.option.Values;
import dev.nonet.format.Format;
import dev.nonet.logic.Explainer;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import dev.nonet.web.http.Body;
import dev.nonet.web.http.Job;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.Route;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The routes that answer about one puzzle, with the record that {@code --format jsonl} gives. */
public final class Api {
  /** The routes by their names. */
  public static final Map<String, Route> ROUTES =
      Map.of(
          "solve", Api::solve,
          "check", Api::check,
          "count", Api::count,
          "hint", Api::hint,
          "explain", Api::explain,
          "rate", Api::rate,
          "generate", Generating::answer,
          "print", Printing::answer);

  private static final Form RECORDS = new Form(Format.JSONL);

  private Api() {}

  private static Reply solve(Body body, Job job) throws IOException {
    boolean first = body.takeFlag("first");
    boolean stats = body.takeFlag("stats");
    boolean trueCandidates = body.takeFlag("true_candidates");
    Strategy strategy = Values.strategy(body.take("strategy", "auto"));
    if (trueCandidates && (first || stats || strategy != Strategy.AUTO)) {
      throw new UsageException(
          "--true-candidates goes with none of --first, --stats and --strategy");
    }
    Item item = Input.one(body, job);
    if (trueCandidates) {
      return reply(item, Looseness.KEYS, new Looseness(RECORDS, solver(job)).answer(item));
    }
    Solutions solutions = new Solutions(RECORDS, solver(job), strategy, stats);
    String problem = solutions.problem(item);
    if (problem != null) {
      throw new UsageException(problem);
    }
    Solver method = solver(job).withStrategy(strategy);
    Result result = first ? method.solveFirst(item.puzzle()) : method.solve(item.puzzle());
    return reply(item, Solutions.keys(strategy, stats), solutions.answer(item, result));
  }

  private static Reply check(Body body, Job job) throws IOException {
    Item item = Input.one(body, job);
    Solver solver = solver(job);
    return reply(item, Checks.KEYS, new Checks(solver).answer(item, solver.solve(item.puzzle())));
  }

  private static Reply count(Body body, Job job) throws IOException {
    long limit = Values.limit(body.take("limit"));
    Item item = Input.one(body, job);
    Solver solver = solver(job);
    return reply(
        item, Counts.KEYS, new Counts(solver).answer(item, solver.count(item.puzzle(), limit)));
  }

  private static Reply hint(Body body, Job job) throws IOException {
    boolean all = body.takeFlag("all");
    int degree = Hints.degree(body.take("degree", "3"), all ? "--all" : null);
    Hints hints = new Hints(explainer(body, job), job.limits(), null, degree, all);
    Item item = Input.one(body, job);
    return reply(item, Hints.KEYS, hints.answer(item));
  }

  private static Reply explain(Body body, Job job) throws IOException {
    Explanations explanations = new Explanations(explainer(body, job), job.limits(), null, RECORDS);
    Item item = Input.one(body, job);
    return reply(item, Explanations.KEYS, explanations.answer(item));
  }

  private static Reply rate(Body body, Job job) throws IOException {
    Item item = Input.one(body, job);
    Answer answer = new Ratings(RECORDS, job.limits(), null).answer(item);
    return reply(item, Ratings.KEYS, Objects.requireNonNull(answer));
  }

  private static Solver solver(Job job) {
    return Solver.create().withLimits(job.limits());
  }

  private static Explainer explainer(Body body, Job job) {
    return Values.explainer(body.takeList("technique")).withLimits(job.limits());
  }

  private static Reply reply(Item item, List<String> keys, Answer answer) {
    return Reply.json(RecordWriter.jsonLineWithWarnings(keys, item, answer));
  }
}

package dev.nonet.web.api;

import static dev.nonet.answer.AnswerFormat.JSON;

import dev.nonet.answer.Answer;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.RecordWriter;
import dev.nonet.answer.operation.CheckOperation;
import dev.nonet.answer.operation.CountOperation;
import dev.nonet.answer.operation.DiagnoseOperation;
import dev.nonet.answer.operation.ExplainOperation;
import dev.nonet.answer.operation.HintOperation;
import dev.nonet.answer.operation.Operation;
import dev.nonet.answer.operation.RateOperation;
import dev.nonet.answer.operation.SolveOperation;
import dev.nonet.puzzle.Limits;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The routes that answer about one puzzle, with the record that {@code --format jsonl} gives. */
public final class PuzzleRoutes {
  /** The routes by their names. */
  public static final Map<String, Route> ROUTES =
      Map.of(
          "solve", route((body, limits) -> SolveOperation.read(body, JSON, limits)),
          "check", route((body, limits) -> new CheckOperation(JSON, limits)),
          "diagnose", route((body, limits) -> new DiagnoseOperation(JSON, limits)),
          "count", route((body, limits) -> new CountOperation(body, JSON, limits)),
          "hint", route((body, limits) -> new HintOperation(body, JSON, limits, null)),
          "explain", route((body, limits) -> new ExplainOperation(body, JSON, limits, null)),
          "rate", route((body, limits) -> new RateOperation(body, JSON, limits, null)),
          "generate", GenerateRoute::answer,
          "print", PrintRoute::answer);

  private PuzzleRoutes() {}

  private static Route route(BiFunction<RequestBody, Limits, Operation> reader) {
    return (body, work) -> {
      Operation operation = reader.apply(body, work.limits());
      InputRecord item = RequestPuzzles.some(body, work, 1).get(0);
      String problem = operation.problem(item);
      if (problem != null) {
        throw Refusal.badInput(problem);
      }
      List<String> keys = new ArrayList<>(operation.keys());
      keys.add(Answer.WARNINGS);
      Answer answer = operation.answer(item).withKeyForWarnings(item);
      return Reply.json(new RecordWriter(keys, false, item).record(item, answer));
    };
  }
}

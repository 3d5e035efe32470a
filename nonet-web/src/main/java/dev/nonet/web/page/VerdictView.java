package dev.nonet.web.page;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.operation.CheckOperation;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How many solutions a puzzle has, and the cells that clash or are not determined. */
final class VerdictView {
  /** A cell is loose if solutions differ in it. The verdict does not wait for all such cells. */
  private static final Duration TIME_FOR_LOOSE_CELLS = Duration.ofMillis(300);

  private VerdictView() {}

  static Reply answer(RequestBody body, RequestWork work) {
    InputRecord item = GameState.read(body, work);
    Puzzle puzzle = item.puzzle();
    Result result = Solver.create().withLimits(work.limits()).solve(puzzle);
    Answer checked = new CheckOperation(AnswerFormat.JSON, work.limits()).toAnswer(item, result);
    Map<String, Object> keys = new HashMap<>(checked.keys());
    keys.put(
        "clashing", result.clash().map(clash -> GameState.list(clash.cells())).orElse(List.of()));
    keys.put(
        "loose", result.verdict() == Verdict.SEVERAL ? loose(puzzle, result, work) : List.of());
    result
        .solution()
        .ifPresent(solution -> keys.put("solution", GameState.list(solution.values())));
    return Reply.of(keys);
  }

  private static List<Integer> loose(Puzzle puzzle, Result result, RequestWork work) {
    Grid first = result.solution().orElseThrow();
    Grid second = result.secondSolution().orElseThrow();
    Solver brief = Solver.create().withLimits(work.limits().withTime(TIME_FOR_LOOSE_CELLS));
    Candidates found = brief.trueCandidates(puzzle).confirmed();
    return IntStream.range(0, puzzle.layout().cellCount())
        .filter(cell -> first.value(cell) != second.value(cell) || found.values(cell).length > 1)
        .boxed()
        .toList();
  }
}

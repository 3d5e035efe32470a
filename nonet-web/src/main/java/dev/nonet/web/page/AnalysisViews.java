package dev.nonet.web.page;

import dev.nonet.answer.InputRecord;
import dev.nonet.answer.JsonObject;
import dev.nonet.answer.operation.DiagnoseOperation;
import dev.nonet.diagnose.Clues;
import dev.nonet.diagnose.Diagnoser;
import dev.nonet.diagnose.Diagnosis;
import dev.nonet.diagnose.Repair;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.solve.Solver;
import dev.nonet.solve.TrueCandidates;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A setter's true candidates and diagnosis, by cells and lines that the page can mark. */
final class AnalysisViews {
  private static final int MOST_REPAIRS = 20;

  private AnalysisViews() {}

  static Reply candidates(RequestBody body, RequestWork work) {
    Puzzle puzzle = GameState.read(body, work).puzzle();
    TrueCandidates found = Solver.create().withLimits(work.limits()).trueCandidates(puzzle);
    return Reply.of(
        Map.of(
            "marks",
            GameState.flat(found.confirmed(), puzzle.givens()),
            "isComplete",
            !found.stop().isCutShort()));
  }

  static Reply diagnose(RequestBody body, RequestWork work) {
    InputRecord item = GameState.read(body, work);
    Puzzle puzzle = item.puzzle();
    Diagnosis diagnosis = Diagnoser.create().withLimits(work.limits()).diagnose(puzzle);
    List<JsonObject> repairs = new ArrayList<>();
    for (Repair repair : diagnosis.repairs().stream().limit(MOST_REPAIRS).toList()) {
      int[] cells = repair.rule().map(Rule::cells).orElse(repair.cells());
      repairs.add(repair(repair.description(), cells, repair.puzzle()));
    }
    diagnosis
        .additions()
        .filter(it -> repairs.isEmpty())
        .ifPresent(it -> repairs.add(additions(puzzle, it)));
    return Reply.of(
        Map.of(
            "sentences", DiagnoseOperation.sentences(item, diagnosis, work.limits()),
            "conflict", cells(diagnosis.conflict()),
            "redundant", cells(diagnosis.redundant()),
            "conflictRules", diagnosis.conflict().rules().stream().map(Rule::toString).toList(),
            "redundantRules", diagnosis.redundant().rules().stream().map(Rule::toString).toList(),
            "repairs", repairs));
  }

  private static JsonObject additions(Puzzle puzzle, Grid more) {
    int[] cells = filled(more).toArray();
    Grid givens = puzzle.givens();
    for (int cell : cells) {
      givens = givens.with(cell, more.value(cell));
    }
    return repair("add " + cells.length + " givens", cells, puzzle.withGivens(givens));
  }

  private static JsonObject repair(String text, int[] cells, Puzzle repaired) {
    return JsonObject.of("text", text)
        .with("cells", GameState.list(cells))
        .with("puzzle", GameState.text(repaired))
        .with("givens", GameState.list(repaired.givens().values()));
  }

  private static List<Integer> cells(Clues clues) {
    return IntStream.concat(filled(clues.givens()), IntStream.of(clues.candidateCells()))
        .boxed()
        .toList();
  }

  private static IntStream filled(Grid grid) {
    return IntStream.range(0, grid.shape().cellCount()).filter(cell -> grid.value(cell) != 0);
  }
}

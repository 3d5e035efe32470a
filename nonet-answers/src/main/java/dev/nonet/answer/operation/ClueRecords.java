package dev.nonet.answer.operation;

import dev.nonet.answer.JsonObject;
import dev.nonet.diagnose.Clues;
import dev.nonet.diagnose.Repair;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Violation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Turns the parts of a diagnosis into the lists and objects of their JSON. */
record ClueRecords(Puzzle puzzle) {
  JsonObject clues(Clues clues) {
    JsonObject keys =
        JsonObject.of("givens", givens(clues.givens()))
            .with("rules", clues.rules().stream().map(Rule::toString).toList());
    return puzzle.candidates().isEmpty()
        ? keys
        : keys.with("candidates", cells(clues.candidateCells()));
  }

  JsonObject violation(Violation violation) {
    return JsonObject.of("givens", values(violation.cells(), puzzle.givens()))
        .with("text", violation.message());
  }

  List<JsonObject> repair(Repair repair) {
    List<JsonObject> changes = new ArrayList<>();
    for (int i = 0; i < repair.cells().length; i++) {
      changes.add(
          StepRecords.value(puzzle.layout().shape(), repair.cells()[i], repair.values()[i]));
    }
    String replacement = repair.replacement().map(Rule::toString).orElse(null);
    repair
        .rule()
        .ifPresent(
            rule ->
                changes.add(
                    JsonObject.of("rule", rule.toString()).with("replacement", replacement)));
    return changes;
  }

  List<JsonObject> givens(Grid grid) {
    return values(filledCells(grid), grid);
  }

  static int[] filledCells(Grid grid) {
    return IntStream.range(0, grid.shape().cellCount()).filter(c -> grid.value(c) != 0).toArray();
  }

  List<JsonObject> values(int[] cells, Grid grid) {
    return Arrays.stream(cells)
        .mapToObj(cell -> StepRecords.value(grid.shape(), cell, grid.value(cell)))
        .toList();
  }

  List<JsonObject> cells(int[] cells) {
    return StepRecords.cells(puzzle.layout().shape(), cells);
  }
}
